// A deal in play at a table where each seat sees only its own cards.

#pragma once

#include "cards.h"

// A move is a card, a card led face down, or an answer in the knocking. encoding.py has these too.
enum { FACE_DOWN = CARDS, NO_KNOCK = 2 * CARDS, KNOCK, MOVES };
enum { NO_SIGNAL, SAYS_CHEAP, SAYS_VALUABLE };
enum { NOBODY = 4, MOST_OPTIONS = 2 * TRICKS };

// All that is settled before the first knock or lead. encoding.py packs this.
typedef struct {
    Cards hands[4];
    uint8_t lead;    // The card of a face-down lead that the asking seat has not seen.
    uint8_t casual;  // A bit for each seat that plays by rule of thumb.
    uint8_t free_leads, knocking;
    Cards shown[4];
    uint8_t bids[4];  // 0 where there was no bidding, 1 for a pass, or one more than the length.
    uint16_t stakes;  // What is played for. Only the network reads it.
    uint16_t stops;   // A bit for each `ending` at which the declarers stop.
} Setup;

typedef struct {
    const Setup *setup;
    Cards hands[4];
    Cards gone[4];    // What each seat played to finished tricks.
    Cards barred[4];  // What each would have had to play, had it held any.
    Cards duty;       // What the seat to play must play if able.
    uint8_t cards[4], points[2];
    uint8_t seat, tricks, played, best, winner, face_down, signal;
    uint8_t answers;   // In the knocking: a 1, and then a bit for each answer.
    uint8_t knockers;  // A bit for each seat that knocked.
    bool knocking, over;
} Table;

INLINE Table dealt(const Setup *setup) {
    Table table = {.setup = setup, .tricks = TRICKS, .answers = 1, .knocking = setup->knocking};
    __builtin_memcpy(table.hands, setup->hands, sizeof table.hands);
    table.duty = LEAD_DUTY[setup->free_leads][TRICKS];
    return table;
}

INLINE bool between_tricks(const Table *table) { return !table->played && !table->knocking; }

// The moves open to the seat whose turn it is. Nothing is gained by hiding the last card.
INLINE int options(const Table *table, uint8_t *moves) {
    if (table->knocking) return moves[0] = NO_KNOCK, moves[1] = KNOCK, 2;
    Cards hand = table->hands[table->seat];
    int found = 0;
    EACH(card, playable(hand, table->duty)) moves[found++] = card;
    if (!table->played && table->duty && !(hand & table->duty) && table->tricks > 1)
        EACH(card, hand) moves[found++] = FACE_DOWN + card;
    return found;
}

INLINE int honest_signal(int move) { return VALUABLE >> move % CARDS & 1 ? SAYS_VALUABLE : SAYS_CHEAP; }

INLINE void finish_trick(Table *table) {
    for (int seat = 0; seat < 4; seat++) {
        table->gone[seat] |= just(table->cards[seat]);
        table->points[table->winner & 1] += POINTS[table->cards[seat]];
    }
    table->seat = table->winner;
    table->played = table->face_down = table->signal = 0;
    table->duty = LEAD_DUTY[table->setup->free_leads][--table->tricks];
    table->over = !table->tricks || (table->knockers && table->winner & 1);
}

static void make(Table *table, int move, int signal) {
    int seat = table->seat, card = move % CARDS;
    if (table->knocking) {
        table->knockers |= (move == KNOCK) << seat;
        table->answers = 2 * table->answers + (move == KNOCK);
        table->knocking = KNOCK_TURN[table->answers] != NOBODY;
        table->seat = table->knocking ? KNOCK_TURN[table->answers] : 0;
        return;
    }
    if (!(table->duty & just(card))) table->barred[seat] |= table->duty;
    if (!table->played) {
        table->face_down = move >= FACE_DOWN;
        table->signal = table->face_down ? signal : NO_SIGNAL;
        table->duty = FOLLOW_DUTY[table->setup->free_leads][table->tricks][table->face_down][card];
    }
    if (!table->played || BEATERS[table->best] & just(card)) table->best = card, table->winner = seat;
    table->hands[seat] &= ~just(card);
    table->cards[seat] = card;
    table->seat = (seat + 1) & 3;
    if (++table->played == 4) finish_trick(table);
}

// All that the penalty depends on, if the deal ends here. `stakes.penalties` has one for each.
INLINE int ending(const Table *table) {
    if (!table->knockers) return ROWS * ROW[table->points[0]] + ROW[table->points[1]];
    return ROWS * ROWS + 2 * (count(table->knockers) - 1) + !(table->winner & 1);
}
