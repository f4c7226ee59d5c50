/* Runs a target without a fuzzer: on its examples, and on the files in the folders `accepted` and
 * `refused` of the corpus that it is given. */
#include "fuzz.h"

#include <glob.h>
#include <limits.h>

enum { EXAMPLES = 60, LARGEST_INPUT = 1 << 20 };

static bool run_file(const char *path)
{
    static char bytes[LARGEST_INPUT];
    FILE *file = fopen(path, "rb");
    REQUIRE(file, path);
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    REQUIRE(feof(file), path);
    fclose(file);
    return fuzz_run(bytes, size);
}

static void run_folder(const char *corpus, const char *folder, bool expected)
{
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/%s/*", corpus, folder);
    glob_t found;
    REQUIRE(glob(pattern, 0, NULL, &found) == 0, pattern);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        fprintf(stderr, "%s\n", path);
        REQUIRE(run_file(path) == expected, path);
    }
    globfree(&found);
}

int main(int argc, char **argv)
{
    REQUIRE(argc == 2, "the one argument is a corpus's folder");
    for (uint64_t seed = 0; seed < EXAMPLES; seed++) {
        size_t size = 0;
        char *example = fuzz_example(seed, &size);
        REQUIRE(fuzz_run(example, size), example);
        free(example);
    }
    run_folder(argv[1], "accepted", true);
    run_folder(argv[1], "refused", false);
    return 0;
}
