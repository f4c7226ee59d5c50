/* The C side of the JavaScript binding. Most calls go through ferry_request. For the rest, which a
 * game makes every frame or which carry bytes, it fills in and takes apart Ferry's structs, so that
 * JavaScript passes only numbers and strings, and knows no struct's layout. */
#ifndef BRIDGE_H
#define BRIDGE_H

#include <ferry/ferry.h>
#include <ferry/request.h>

#include <stdbool.h>

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name)))
#define IMPORT(module, name) __attribute__((import_module(#module), import_name(#name)))
#else /* for linters */
#define EXPORT(name)
#define IMPORT(module, name)
#endif

/* Where every call reports. JavaScript has one thread, and looks here after each. */
extern ferry_error bridge_error;

/* In the studio's build: lets a server draw, and read DOT. */
void bridge_add_renderer(ferry_server_options *options);

#endif
