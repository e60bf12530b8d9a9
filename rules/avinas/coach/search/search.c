// The null-window search at the heart of the solver. `python -m tools.solver` builds search.wasm.

#include "order.h"

typedef int Search(Node);

// Between tricks, the future depends only on the game, the cards left and who leads.
typedef struct {
    Cards cards;
    uint8_t owner;  // The game's number and the leader's seat.
    uint8_t lower, upper, lead;
} Entry;

// Callers take turns at a few games, so the memo keeps those of the recent ones apart.
enum { MEMO_BITS = 16, RECENT_GAMES = 64, NO_CARD = CARDS };
static Entry memo[1 << MEMO_BITS];
static Game recent[RECENT_GAMES];
static int games, game_number;

static int last_value;
static uint32_t nodes;

// The cards of the suit of `card` with none of `rivals` between it and them.
INLINE Cards neighbours(int card, Cards rivals) {
    Cards above = rivals & (just(card) - 1), below = rivals ^ above;
    Cards from = above ? -2 * just(lowest(above)) : ~(Cards)0;
    return FELLOWS[card] & from & ((below & -below) - 1);
}

// Tries the cards of `untried`, beginning with `first` if it is one of them, until one settles the
// question for the seat to play. That card is left in `killer`.
INLINE int try_cards(Node node, Cards untried, int first, uint8_t *killer, Search next) {
    // Bounds are signed so that more is better for this seat.
    int sign = node.seat & 1 ? -1 : 1, enough = node.seat & 1 ? 1 - node.need : node.need;
    int result = INT16_MIN;
    Order order;
    order.weighed = false;
    do {
        int card = (uint64_t)untried >> first & 1 ? first
                                                  : most_promising(node, untried, *killer, &order);
        untried ^= just(card);
        nodes++;
        Node then = after(node, card);
        int bound = sign * next(then);
        if (bound >= enough) {
            *killer = card;
            return sign * bound;
        }
        result = max(result, bound);
        if (!untried) break;

        // Two cards of one hand and suit with no rival between them win and lose the same tricks.
        // Swapping them moves the value by at most the gap in their worth, so the second need not
        // be tried when the first failed by more than that. If this trick is decided, the swap can
        // only gain by adding worth to a trick that is won, or taking it from one that is lost.
        Cards rivals = (node.live & ~game.hands[node.seat]) | (node.played ? just(node.best) : 0);
        bool decided = is_decided(then), won = !((then.winner ^ node.seat) & 1);
        EACH(other, untried & neighbours(card, rivals)) {
            int gap = worth[other] - worth[card];
            int hope = bound + (decided ? max(0, won ? gap : -gap) : max(gap, -gap));
            if (hope < enough) untried ^= just(other), result = max(result, hope);
        }
    } while (untried);
    return sign * result;
}

// A trick is searched as one function, with a copy of the code for each number of cards played.
INLINE int follow(Node node, int played, Search next) {
    node.played = played;  // The same, but known to the compiler.
    uint8_t *killer = killer_for(node);
    return try_cards(node, playable(hand_of(node, node.seat), node.duty), *killer, killer, next);
}

INLINE bool declarers_take_last_trick(Cards live, int leader) {
    Node node = {.live = live, .tricks = 1, .seat = leader};
    for (int step = 0; step < 4; step++) node = after(node, highest(hand_of(node, node.seat)));
    return !(node.winner & 1);
}

static int lead(Cards live, int left, int need, int tricks, int seat, Entry *slot, Entry known);

// Between tricks, where most questions are answered without trying a card.
INLINE int between_tricks(Cards live, int left, int need, int tricks, int seat) {
    const Trumps *trumps = trumps_of(live);
    int lower = trumps->sure[0], upper = left - trumps->sure[1];
    // A hand of nothing but masters puts one on every trick.
    if (trumps->masters[0] == tricks) lower = left;
    if (trumps->masters[1] == tricks) upper = lower;
    if (lower >= need) return lower;
    if (upper < need) return upper;
    if (tricks == 1) return declarers_take_last_trick(live, seat) ? left : lower;

    Entry known = {standard_form(live, trumps), game_number << 2 | seat, lower, upper, NO_CARD};
    Entry *slot = &memo[(known.cards * 0x9E3779B1u >> (32 - MEMO_BITS)) ^ seat];
    if (slot->cards == known.cards && slot->owner == known.owner) {
        known = *slot;
        if (known.lower >= need) return known.lower;
        if (known.upper < need) return known.upper;
    }
    return lead(live, left, need, tricks, seat, slot, known);
}

INLINE int gather(Node node) {
    int won = node.winner & 1 ? 0 : node.pot;
    int need = node.need - won;
    return won + between_tricks(node.live, node.left, need, node.tricks - 1, node.winner);
}

INLINE int fourth(Node node) { return follow(node, 3, gather); }
INLINE int third(Node node) { return follow(node, 2, fourth); }
INLINE int second(Node node) { return follow(node, 1, third); }

static int lead(Cards live, int left, int need, int tricks, int seat, Entry *slot, Entry known) {
    Node node = {.live = live, .left = left, .need = need, .tricks = tricks, .seat = seat};
    Cards hand = hand_of(node, seat), duty = LEAD_DUTY[game.free_leads][tricks];
    // With open cards, a face-down lead differs only where it changes what the others must play.
    int faces = duty && !(hand & duty) && FACE_MATTERS[game.free_leads][tricks] ? 2 : 1;
    bool raising = !(seat & 1);
    uint8_t *killer = killer_for(node);
    int result = raising ? known.lower : known.upper;
    for (int face = 0; face < faces && (result >= need) != raising; face++) {
        node.face_down = face;
        int bound = try_cards(node, playable(hand, duty), known.lead, killer, second);
        result = raising ? max(result, bound) : min(result, bound);
    }
    result = min(max(result, known.lower), known.upper);
    if (result >= need) known.lower = result;
    else known.upper = result;
    if ((result >= need) == raising) known.lead = *killer;
    *slot = known;
    return result;
}

// The search from any point in a trick.
static int search(const Node *node) {
    if (node->played == 0)
        return between_tricks(node->live, node->left, node->need, node->tricks, node->seat);
    if (node->played == 1) return second(*node);
    if (node->played == 2) return third(*node);
    return node->played == 3 ? fourth(*node) : gather(*node);
}

// ---- What the host sees. It writes a question at `question_address()`, and calls `answer()`. ----

static bool same_game(const Game *a, const Game *b) {
    for (int seat = 0; seat < 4; seat++)
        if (a->hands[seat] != b->hands[seat]) return false;
    return a->free_leads == b->free_leads && a->counts_cards == b->counts_cards;
}

static void take_up(const Game *next) {
    if (games && same_game(next, &game)) return;
    begin(next);
    for (game_number = 0; game_number < games; game_number++)
        if (same_game(&game, &recent[game_number])) break;
    if (game_number == RECENT_GAMES) {
        CLEAR(memo);
        games = game_number = 0;
    }
    if (game_number == games) recent[games++] = game;

    __builtin_memset(killers, NO_CARD, sizeof killers);
    last_value = -1;
}

// opencards.py packs this.
static struct {
    Game game;
    uint8_t leader, face_down, played, table[4];
    uint8_t least, most;
} question;

EXPORT(question_address) void *question_address(void) { return &question; }

// One for each card tried and one for each null-window search, since the module was loaded.
EXPORT(nodes) uint32_t nodes_so_far(void) { return nodes; }

// What the declarers win from here, or `least` or `most` if it lies beyond them.
EXPORT(answer) int answer(void) {
    take_up(&question.game);
    Node node = {.seat = question.leader, .face_down = question.face_down};
    node.live = game.hands[0] | game.hands[1] | game.hands[2] | game.hands[3];
    node.tricks = count(game.hands[0]);
    EACH(card, node.live) node.left += worth[card];
    int lower = question.least, upper = max(lower, min(question.most, node.left));
    for (int at = 0; at < question.played; at++) node = after(node, question.table[at]);

    // Plays from one position tend to be worth about the same, so the last is a good guess.
    int guess = last_value;
    while (lower < upper) {
        node.need = guess < 0 ? (lower + upper + 1) / 2 : min(max(guess, lower + 1), upper);
        nodes++;
        int bound = search(&node);
        if (bound >= node.need) lower = min(bound, upper);
        else upper = max(bound, lower);
        if (guess >= 0) guess = bound;
    }
    return last_value = lower;
}
