// What esbuild makes of the files that are not scripts.
declare module "*.html" {
    const markup: string;
    export default markup;
}
declare module "*.css";
