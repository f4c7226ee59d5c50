/* Sokoban collections in XML. They are rewritten as XSB, so that one reader checks every level and
 * a saved table opens whichever kind of file its level comes from. */
#ifndef FERRY_FORMATS_SLC_H
#define FERRY_FORMATS_SLC_H

#include "formats/text_file.h"

#define SLC_EXTENSION ".slc"

/* Replaces the file's text. After a failure it is as it was. */
bool slc_to_xsb(text_file *file, const char *name, ferry_error *error);

#endif
