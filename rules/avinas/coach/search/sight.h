// What one seat knows, as the network's inputs. It reads no other hand, and no hidden lead.
//
// Seats are counted from the viewer. The plain suits are alike, so they are put in a set order.

#pragma once

#include "table.h"

enum { INPUTS = 832, PLAIN = (1 << PLAIN_CARDS) - 1 };

typedef struct {
    uint16_t on[INPUTS];  // The inputs that are 1. The rest are 0.
    int count, next;
    uint8_t tops[3];  // The place of the highest card of each plain suit, in the network's order.
} Sight;

INLINE Cards in_order(const Sight *sight, Cards cards) {
    Cards ordered = cards & TRUMPS;
    for (int suit = 0; suit < 3; suit++)
        ordered |= (cards >> sight->tops[suit] & PLAIN) << (TRUMP_CARDS + suit * PLAIN_CARDS);
    return ordered;
}

INLINE void see_one_of(Sight *sight, int choices, int choice) {
    sight->on[sight->count++] = sight->next + min(choice, choices - 1);
    sight->next += choices;
}

INLINE void see_bits(Sight *sight, int width, uint32_t bits) {
    EACH(bit, bits) sight->on[sight->count++] = sight->next + bit;
    sight->next += width;
}

INLINE void see_cards(Sight *sight, Cards cards) { see_bits(sight, CARDS, in_order(sight, cards)); }

// The suit led comes first, and then the suits by what is held of them, and by what is out.
INLINE void order_suits(Sight *sight, Cards led, Cards hand, Cards out) {
    int keys[3];
    for (int suit = 0, top = TRUMP_CARDS; suit < 3; suit++, top += PLAIN_CARDS) {
        int held = hand >> top & PLAIN, key = (led >> top & 1) << 3 | count(held);
        keys[suit] = ((key << PLAIN_CARDS | held) << PLAIN_CARDS | (out >> top & PLAIN)) << 2 | suit;
    }
    for (int suit = 0; suit < 3; suit++) {
        int before = (keys[0] > keys[suit]) + (keys[1] > keys[suit]) + (keys[2] > keys[suit]);
        sight->tops[before] = TRUMP_CARDS + suit * PLAIN_CARDS;
    }
}

static void look(const Table *table, int me, Sight *sight) {
    const Setup *setup = table->setup;
    Cards hand = table->hands[me], out = ~hand, laid[4] = {0}, best = 0, beaters = ~(Cards)0;
    int ours = table->points[me & 1], theirs = table->points[~me & 1], pot = 0, ahead = NOBODY;
    if (table->face_down) beaters = TRUMPS;  // Only a trump is known to beat a hidden lead.
    for (int step = table->face_down; step < table->played; step++) {
        int seat = (table->seat - table->played + step) & 3, card = table->cards[seat];
        laid[seat] = just(card), pot += POINTS[card];
        if (beaters & just(card)) best = just(card), beaters = BEATERS[card], ahead = (seat - me) & 3;
    }
    for (int seat = 0; seat < 4; seat++) out &= ~(table->gone[seat] | laid[seat]);
    Cards shown = setup->shown[0] | setup->shown[1] | setup->shown[2] | setup->shown[3];
    Cards threats = 0;  // What the opponents who have yet to play may hold.
    for (int step = 1; step < 4 - table->played; step += 2) {
        int seat = (me + step) & 3;
        threats |= out & ~table->barred[seat] & (~shown | setup->shown[seat]);
    }
    Cards legal = table->seat == me ? playable(hand, table->duty) : 0;
    Cards masters = 0, safe = 0, lift_ours = 0, lift_theirs = 0;
    EACH(card, hand) {
        if (!(BEATERS[card] & FELLOWS[card] & out)) masters |= just(card);
        if (!(BEATERS[card] & threats)) safe |= just(card);
        if (ROW[ours + pot + POINTS[card]] > ROW[ours]) lift_ours |= just(card);
        if (ROW[theirs + pot + POINTS[card]] > ROW[theirs]) lift_theirs |= just(card);
    }

    sight->count = sight->next = 0;
    order_suits(sight, table->played ? table->duty : 0, hand, out);
    Cards sets[] = {hand, out,  legal,     legal & beaters,   legal & beaters & safe,
                    best, masters, legal & lift_ours, legal & lift_theirs};
    for (unsigned at = 0; at < sizeof sets / sizeof *sets; at++) see_cards(sight, sets[at]);
    for (int step = 0; step < 4; step++) {
        int seat = (me + step) & 3;
        see_cards(sight, table->gone[seat]);
        see_one_of(sight, TRICKS + 2, setup->bids[seat]);
        see_bits(sight, 1, table->knockers >> seat & 1);
        if (!step) continue;
        see_cards(sight, laid[seat]);
        see_cards(sight, setup->shown[seat] & out);
        see_bits(sight, 1, table->barred[seat] & 1);
        for (int suit = 0; suit < 3; suit++)
            see_bits(sight, 1, table->barred[seat] >> sight->tops[suit] & 1);
    }
    see_one_of(sight, TRICKS + 1, count(hand & TRUMPS));
    see_one_of(sight, TRUMP_CARDS, count(out & TRUMPS));
    for (int suit = 0; suit < 3; suit++) {
        see_one_of(sight, 4, count(hand >> sight->tops[suit] & PLAIN));
        see_one_of(sight, PLAIN_CARDS + 1, count(out >> sight->tops[suit] & PLAIN));
    }
    see_one_of(sight, 4, me);
    see_one_of(sight, TRICKS + 1, table->tricks);
    see_one_of(sight, 5, table->knocking ? 4 : table->played);
    see_one_of(sight, 3, !table->duty ? 0 : table->duty == TRUMPS ? 1 : 2);
    see_one_of(sight, NOBODY + 1, ahead);
    see_one_of(sight, 4, table->face_down + table->signal);
    see_one_of(sight, 3, count(table->knockers));
    see_one_of(sight, 10, (pot + 2) / 3);
    see_one_of(sight, 14, (ours + 4) / 5);
    see_one_of(sight, 14, (theirs + 4) / 5);
    see_bits(sight, 2, (best && !(beaters & threats)) | setup->free_leads << 1);
    see_bits(sight, 32, (uint32_t)setup->stakes << 16 * (me & 1));
}

// The network's output for a move.
INLINE int output_for(const Sight *sight, int move) {
    return move >= NO_KNOCK ? move : move / CARDS * CARDS + highest(in_order(sight, just(move % CARDS)));
}
