/* Everything in the ferry::ferry library. The libraries built on it have headers of their own. */
#ifndef FERRY_FERRY_H
#define FERRY_FERRY_H

#include <ferry/agent.h>
#include <ferry/base.h>
#include <ferry/board.h>
#include <ferry/check.h>
#include <ferry/fields.h>
#include <ferry/generator.h>
#include <ferry/model.h>
#include <ferry/model_type.h>
#include <ferry/patterns.h>
#include <ferry/position.h>
#include <ferry/rating.h>
#include <ferry/session.h>
#include <ferry/space.h>
#include <ferry/table.h>
#include <ferry/trace.h>

#endif
