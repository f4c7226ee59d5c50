/* The bundled puzzles and games, in the ferry::models library. All of it is thread-safe. */
#ifndef FERRY_MODELS_H
#define FERRY_MODELS_H

#include <ferry/model_type.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The bundled types, in static storage; NULL past the last. */
FERRY_API const ferry_model_type *ferry_bundled_type(uint32_t index);
/* The type of that name, in any letter case. FERRY_BAD_INPUT lists the names. */
FERRY_API const ferry_model_type *ferry_bundled_find(const char *name, ferry_error *error);
/* Opens "river" or "river:priests=4,boat=3", as ferry_model_open does. The parameters in `spec`
 * take the place of those in `options`. */
FERRY_API ferry_model *ferry_bundled_open(const char *spec, const ferry_model_options *options,
                                          ferry_error *error);

#ifdef __cplusplus
}
#endif
#endif
