/* Which way round the arrows within a row go. `dot` puts such an arrow's tail on the left, however
 * many crossings that costs, so the choice has to be made for it. */
#ifndef RENDER_ROW_ORDER_H
#define RENDER_ROW_ORDER_H

#include "arrows.h"

/* Turns each arrow within a row so that its tail is the state that belongs further left. */
void row_order_turn_arrows(render_job *job, const diagram *d, arrow_list *arrows);

#endif
