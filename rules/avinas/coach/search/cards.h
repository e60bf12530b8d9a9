// A card is its place in the ranking: the trumps and then the three plain suits, each from high to
// low. A set of cards has one bit for each place. Seats are counted from the declarer, so the even
// seats declare and the odd seats defend.

#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t Cards;

#include "tables.h"  // The rules, which tools/solver_tables.py reads from the engine.

#define EXPORT(name) __attribute__((export_name(#name)))
#define INLINE static inline __attribute__((always_inline))
#define EACH(card, cards) \
    for (Cards rest = (cards), card; rest && (card = highest(rest), true); rest &= rest - 1)
#define CLEAR(array) __builtin_memset(array, 0, sizeof array)

INLINE int min(int a, int b) { return a < b ? a : b; }
INLINE int max(int a, int b) { return a > b ? a : b; }
INLINE Cards just(int card) { return (Cards)1 << card; }
INLINE int highest(Cards cards) { return __builtin_ctz(cards); }
INLINE int lowest(Cards cards) { return 31 - __builtin_clz(cards); }
INLINE int count(Cards cards) { return __builtin_popcount(cards); }
INLINE Cards playable(Cards hand, Cards duty) { return hand & duty ? hand & duty : hand; }
