using System;
using System.Text.RegularExpressions;
using static Ferry.Interop.Native;

namespace Ferry.Interop
{
    // The library's request call, on a server that holds one session.
    sealed unsafe class Server : IDisposable
    {
        public const int FirstSession = 1;

        static readonly Regex reply = new Regex(
            "^[^:]*:\"2.0\",\"id\":\\w+,(?:\"result\":(?<result>.*)}$|" +
            "\"error\":{\"code\":(?<code>-?\\d+),\"message\":\"(?<message>(?:\\\\.|[^\"\\\\])*))");

        public readonly Handle Handle = Handle.Open(nameof(Session), ferry_server_destroy, made =>
        {
            using (var call = new Call(made))
                call.Check(made.Own(Create(out var error)), ref error);
        });

        public static string Quote(string text) => text == null ? "null"
            : "\"" + Regex.Replace(text, "[\"\\\\\\x00-\\x1f]",
                                   sign => $"\\u{(int)sign.Value[0]:x4}") + "\"";

        public void PutFile(string name, byte[] contents)
        {
            // An empty array has no address, and would pass for no file at all.
            fixed (byte* bytes = contents.Length == 0 ? new byte[1] : contents)
            using (var call = new Call(Handle))
                call.Check(ferry_server_put_file(call.Pointer, Utf8.Encode(name), bytes,
                                                 (IntPtr)contents.Length, out var error),
                           ref error);
        }

        public void PutModel(string name, Handle model)
        {
            using (var call = new Call(Handle))
                call.Check(ferry_server_put_model(call.Pointer, Utf8.Encode(name),
                                                  Handle.Need(model), out var error),
                           ref error);
        }

        // `parameters` and the result are JSON objects.
        public string Send(string method, string parameters)
        {
            byte[] request = Utf8.Encode("{\"jsonrpc\":\"2.0\",\"id\":0,\"method\":" +
                                         $"{Quote(method)},\"params\":{parameters}}}");
            using (var call = new Call(Handle))
            {
                IntPtr text = ferry_request(call.Pointer, request, (IntPtr)(request.Length - 1),
                                            out var error);
                GroupCollection parts = reply.Match(Utf8.Decode(call.Check(text, ref error))).Groups;
                call.ThrowHeld();
                if (parts["result"].Success) return parts["result"].Value;
                throw new FerryException(CodeOf(parts["code"].Value),
                                         Regex.Unescape(parts["message"].Value));
            }
        }

        public void Dispose() => Handle.Dispose();

        static ErrorCode CodeOf(string code) => code == "5" ? ErrorCode.PastLimit
            : code == "6" ? ErrorCode.BadModel
            : code == "-32603" ? ErrorCode.System : ErrorCode.BadInput;

        static IntPtr Create(out ferry_error error)
        {
            try { return ferry_server_create(IntPtr.Zero, out error); }
            catch (EntryPointNotFoundException)
            {
                throw new FerryException(ErrorCode.System,
                                         "this ferry_unity has no rule files and no requests; " +
                                         "make it with lib/bindings/csharp/build");
            }
        }
    }
}
