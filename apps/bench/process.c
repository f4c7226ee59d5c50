#include "process.h"

#include <err.h>
#include <errno.h>
#include <limits.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

double wall_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

static void locate(const char *program, char path[PATH_MAX])
{
    char self[PATH_MAX] = "";
    int folder_length = 0;
    if (!strchr(program, '/') && readlink("/proc/self/exe", self, sizeof self - 1) > 0)
        folder_length = (int)(strrchr(self, '/') + 1 - self);
    snprintf(path, PATH_MAX, "%.*s%s", folder_length, self, program);
}

/* Not by fork, whose cost would be charged to the program and flatter a ratio of short runs. */
static pid_t start_program(const char *path, const char *const *command, int output)
{
    pid_t child = -1;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    errno = posix_spawn(&child, path, &actions, NULL, (char *const *)command, environ);
    if (errno) warn("cannot run %s", path);
    posix_spawn_file_actions_destroy(&actions);
    return child;
}

static pid_t start_function(const side *runner, int output)
{
    const pid_t child = fork();
    if (child < 0) warn("cannot start %s", runner->name);
    if (child != 0) return child;
    const bool ok = dup2(output, STDOUT_FILENO) >= 0 && runner->work(runner->task);
    _exit(ok && fflush(stdout) == 0 ? 0 : 1);
}

bool process_run_into(const side *runner, int output, cost *spent)
{
    char path[PATH_MAX];
    if (runner->command) locate(runner->command[0], path);
    fflush(stdout); /* or a forked child would print it again */

    const double start = wall_seconds();
    const pid_t child = runner->command ? start_program(path, runner->command, output)
                                        : start_function(runner, output);
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) return false;
    *spent = (cost){.cpu = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
                    .wall = wall_seconds() - start,
                    .memory = (double)usage.ru_maxrss * 1024};

    if (WIFSIGNALED(status))
        warnx("%s: %s", runner->name, strsignal(WTERMSIG(status)));
    else if (status != 0)
        warnx("%s exited with %d", runner->name, WEXITSTATUS(status));
    return status == 0;
}

bool process_run(const side *runner, cost *spent, char output[OUTPUT_SIZE])
{
    /* A file never makes the child wait for its reader, as a pipe would. */
    const int file = memfd_create("output", MFD_CLOEXEC);
    if (file < 0) {
        warn("cannot keep the output of %s", runner->name);
        return false;
    }
    memset(output, 0, OUTPUT_SIZE);
    const bool ok =
        process_run_into(runner, file, spent) && pread(file, output, OUTPUT_SIZE - 1, 0) >= 0;
    close(file);
    return ok;
}
