/* How long a reader waits for the studio and the explorer. browser.mjs drives the browser. */
#include "process.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

bool bench_browser(const bench_settings *settings)
{
    const char *site = bench_peer(settings, "site");
    if (!site) return puts("  skipped: it needs --peer site=build/web") >= 0;
    char path[] = P_tmpdir "/klotski-XXXXXX.html";
    const int page = mkstemps(path, sizeof ".html" - 1);
    if (page < 0) {
        warn("%s", path);
        return false;
    }
    const char *script = BENCH_FOLDER "/browser.mjs";
    const char *draw[] = {"ferry", "graph", "klotski", "--past-goal", "--format", "html", NULL};
    const char *visit[] = {"/usr/bin/env", "node", script, site, path, NULL};
    char output[OUTPUT_SIZE];
    cost spent;
    const bool ok = process_run_into(&(side){.name = "ferry", .command = draw}, page, &spent) &&
                    process_run(&(side){.name = "node", .command = visit}, &spent, output);
    const double megabytes = (double)lseek(page, 0, SEEK_END) / 1e6;
    close(page);
    unlink(path);
    if (!ok) return false;
    char *rest = NULL;
    report_figure(settings, "from an edit to the river's diagram", strtod(output, &rest), AT_MOST,
                  0.5, "s");
    report_figure(settings, "Klotski's page", megabytes, AT_MOST, 5, "MB");
    report_figure(settings, "until it answers a key", strtod(rest, NULL), AT_MOST, 2, "s");
    return true;
}
