/* Every symbol is bound at once, so a missing one is an error here and not a crash in a search. */
#include "plugin.h"

#include "io/failure.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <sys/stat.h>

#define ENTRY_POINT "ferry_plugin"

static bool load(const char *path, void **library, ferry_error *error)
{
    struct stat facts;
    if (stat(path, &facts) != 0) return failure_of_file(error, "load", path);
    if (!S_ISREG(facts.st_mode))
        return failure_set(error, FERRY_BAD_INPUT, "cannot load %.400s: it is not a regular file",
                           path);
    /* Given a bare name, dlopen would search the system's folders. */
    char *full_path = realpath(path, NULL);
    if (!full_path) return failure_of_file(error, "load", path);
    *library = dlopen(full_path, RTLD_NOW | RTLD_LOCAL);
    free(full_path);
    return *library || failure_set(error, FERRY_BAD_INPUT,
                                   "cannot load %.400s as a shared library: %s", path, dlerror());
}

static const char *fault_of(const ferry_model_type *type)
{
    if (!type) return "returned NULL";
    if (type->size < offsetof(ferry_model_type, create) + sizeof type->create)
        return "returned a type whose `size` is not set";
    return type->name && type->create ? NULL : "returned a type that lacks `name` or `create`";
}

const ferry_model_type *plugin_load(const char *path, void **library, ferry_error *error)
{
    if (!load(path, library, error)) return NULL;
    const union {
        void *symbol;
        const ferry_model_type *(*call)(void);
    } entry = {dlsym(*library, ENTRY_POINT)};
    const ferry_model_type *type = entry.call ? entry.call() : NULL;
    const char *fault =
        entry.call ? fault_of(type) : "is missing; include <ferry/plugin.h> and define it";
    if (!fault) return type;
    failure_set(error, FERRY_BAD_MODEL, "%.400s is not a Ferry plug-in: " ENTRY_POINT "() %s", path,
                fault);
    return NULL;
}

void plugin_unload(void *library)
{
    if (library) dlclose(library);
}
