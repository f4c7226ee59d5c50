/* The bundled types, each defined in the file of its name and listed in bundled.c. */
#ifndef MODELS_BUNDLED_H
#define MODELS_BUNDLED_H

#include <ferry/model_type.h>

extern const ferry_model_type river_type;
extern const ferry_model_type jugs_type;
extern const ferry_model_type hanoi_type;
extern const ferry_model_type tiles_type;
extern const ferry_model_type rushhour_type;
extern const ferry_model_type klotski_type;
extern const ferry_model_type grid_type;
extern const ferry_model_type sokoban_type;
extern const ferry_model_type tictactoe_type;
extern const ferry_model_type connect4_type;
extern const ferry_model_type duel_type;
extern const ferry_model_type skirmish_type;
extern const ferry_model_type soccer_type;

#endif
