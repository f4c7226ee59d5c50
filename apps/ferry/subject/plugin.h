/* Loads a model type from a shared object. */
#ifndef PLUGIN_H
#define PLUGIN_H

#include <ferry/model_type.h>

/* Runs the file's code. Unload `*library` even after a failure, once no model of the type is open.
 */
const ferry_model_type *plugin_load(const char *path, void **library, ferry_error *error);
void plugin_unload(void *library);

#endif
