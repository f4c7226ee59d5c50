/* A plug-in: a model type in a shared object, which the command line opens as `ferry hint FILE.so`.
 *
 *     cc -O2 -shared -fPIC $(pkg-config --cflags ferry) rules.c -o rules.so
 *
 * It need not link to Ferry, as the command line exports all of ferry::ferry; macOS needs
 * `-undefined dynamic_lookup` for that. On Windows it is a .dll that links the static ferry::ferry
 * of the same version. A plug-in is trusted native code: opening it runs it, with all the rights of
 * the user. */
#ifndef FERRY_PLUGIN_H
#define FERRY_PLUGIN_H

#include <ferry/model_type.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The one function that a plug-in defines. The type lasts for as long as the plug-in is loaded. */
#ifdef _WIN32
__declspec(dllexport) const ferry_model_type *ferry_plugin(void);
#else
FERRY_API const ferry_model_type *ferry_plugin(void);
#endif

#ifdef __cplusplus
}
#endif
#endif
