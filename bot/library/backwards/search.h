// The three steps: learn from the small cases, find a plan, and bend it toward a shape.
#pragma once

#include <ctime>

#include "reading.h"

namespace backwards {

using Plan = std::vector<Choice>;

constexpr double SECONDS = 2.5;  // of CPU, to find a plan or to bend it

// Where a statement sets no limit on test cases, validators allow this many. No judge
// runs so many, and right programs would be too slow for them.
constexpr Number NO_STATED_LIMIT = 100'000, USUAL_CASES = 10;

inline Site* case_count = nullptr;  // T, if the input starts with it

inline double seconds() { return double(clock()) / CLOCKS_PER_SEC; }

inline Plan plan() {
    Plan choices;
    for (Site* site : sites) choices.push_back(site->choice);
    return choices;
}

inline void follow(const Plan& choices) {
    for (size_t at = 0; at < choices.size(); at++) sites[at]->choice = choices[at];
}

// ---- 1. Learn

inline std::string last_line(std::string_view text) {
    return std::string(text.substr(text.rfind('\n', text.size() - 2) + 1));
}

// A number is a size if raising it by one makes the validator read more, or allow more.
inline void find_sizes(const std::string& text) {
    passes({text, true});
    std::vector<Site> before;
    for (Site* site : sites) before.push_back(*site);
    for (const Site& site : before) {
        bool is_a_kind = !site.is_single && Wide(site.most) - site.least < 10;  // of query
        if (site.is_word || site.is_length || !site.visits || is_a_kind) continue;
        std::string raised = text;
        raised.replace(site.offset, std::to_string(site.first).size(), std::to_string(site.first + 1));
        passes({raised, true});
        Try after = now;
        passes({.source = text, .is_forwards = true, .stop_at = after.reads});
        bool reads_more = after.result == Try::MISREAD || after.route != now.route;
        sites[site.index]->is_size |= reads_more || (site.is_single && after.room > now.room);
    }
}

// Keeps, as a site's specials, the values that this case too holds just so many of.
inline void narrow_specials(Site& site, size_t start, Number cases, bool is_first) {
    auto begin = site.numbers.begin() + start, end = site.numbers.end();
    if (is_first) site.specials.assign(begin, begin + std::min<Number>((end - begin) / std::max(cases, 1LL), 1000));
    std::vector<Number> kept;
    for (Number value : site.specials) {
        Number each = std::count(site.specials.begin(), site.specials.end(), value);
        if (std::count(begin, end, value) == each * cases) kept.push_back(value);
    }
    site.specials = kept;
}

// Sees how the input is framed: by a count of test cases, a closing line, or its end.
inline void learn_frame(std::vector<std::string>& cases) {
    std::vector<std::string> valid;
    bool is_closed = true, is_open = false, repeats = false;
    for (const std::string& text : cases) {
        if (!passes({text, true}) || sites.empty()) continue;
        valid.push_back(text);
        is_closed &= now.line_start == sites[0] && last_line(text) == last_line(valid[0]);
        is_open |= now.asked_for_end;
        repeats |= sites[0]->visits > 1;
    }
    cases = valid;
    if (repeats && (is_open || is_closed)) loop_start = sites[0];
    if (repeats && is_closed && !is_open) closing_line = last_line(valid[0]);
    if (repeats || sites.empty() || sites[0]->is_length) return;
    if (has_test_cases || sites[0]->name == "T") case_count = sites[0];
}

inline void learn(std::vector<std::string> cases) {
    learn_frame(cases);
    std::vector<size_t> starts(sites.size());
    for (const std::string& text : cases) {
        passes({text, true, true});
        Number rounds = loop_start ? loop_start->visits : 1;
        if (case_count) rounds = case_count->value;
        for (Site* site : sites) {
            site->is_single &= site->visits <= rounds;
            if (site->visits && rounds == 1) site->counted_by &= sites_holding(site->visits, *site);
            narrow_specials(*site, starts[site->index], rounds, &text == &cases[0]);
            starts[site->index] = site->numbers.size();
        }
    }
    for (size_t at = 0; at < cases.size(); at += 1 + cases.size() / 8) find_sizes(cases[at]);
    if (case_count && !case_count->is_size) case_count = nullptr;
    has_test_cases = case_count || loop_start;
    for (Site* site : sites) {
        bool has_cells = site->is_word || (!site->is_single && !site->is_length && site->most < 10);
        if (!has_cells || cases.size() < 5 || site->specials.size() > 4) site->specials.clear();
        if (site->counted_by == ~0ULL) site->counted_by = 0;
        if (!site->is_length) continue;
        if (site->equals == ~0ULL) site->equals = 0;
        for (int at = 0; at < std::min(site->index, 64); at++) sites[at]->is_size |= site->equals >> at & 1;
        site->is_size = site->is_single && !site->equals && !site->is_short_token();
    }
    for (Site* site : sites) {
        if (!site->is_word) continue;
        std::sort(site->words.begin(), site->words.end());
        std::bitset<256> seen;
        for (Number letter : site->numbers) seen[uint8_t(letter)] = true;
        for (Number letter : site->specials) seen[uint8_t(letter)] = false;
        for (int letter = '!'; letter < 127; letter++) {
            if (seen[letter]) site->letters += letter;
        }
        if (site->letters.empty()) site->specials.clear();
    }
}

// ---- 2. Find a plan

inline bool is_leading_size(const Site& site) { return site.is_size && site.is_single; }

inline void start_plan() {
    for (Site* site : sites) {
        site->choice = {};
        site->count = 0;
        if ((site->is_single && !site->is_word) || site->is_size || site->is_length) site->choice.rule = MOST;
        if (!site->is_word) continue;
        const Site& length = *sites[site->index - 1];
        if (site->is_single) site->choice.borrows = length.is_short_token();
        else site->choice.borrows = site->is_vague || length.most == UNBOUNDED;
        if (length.equals) site->choice.borrows = false;
    }
    if (case_count) case_count->choice.rule = LEAST;
    rounds_wanted = loop_start ? USUAL_CASES : 1;
    for (Site* site : sites) {
        if (loop_start && site->is_size && !site->is_length) rounds_wanted = 1;
    }
}

// Finds the greatest value of a site that gets past the check which has just failed, as
// with R × C ≤ 10,000. A few just below the most come first, for an even or prime one.
inline bool tighten(Site& site) {
    Number before = site.choice.cap, low = site.least, high = site.value;
    Try probe = {.stop_at = now.reads};
    auto allows = [&](Number cap) {
        site.choice.cap = cap;
        return seconds() < SECONDS && passes(probe);
    };
    for (Number cap = high - 1; cap >= low && Wide(high) - cap <= (site.is_length ? 1 : 70); cap--) {
        if (allows(cap)) return true;
    }
    if (site.is_length) low = std::max(low, site.longest);
    if (low < high && allows(low)) {
        while (Wide(high) - low > 1) {
            Number middle = (Wide(low) + high) / 2;
            if (allows(middle)) low = middle;
            else high = middle;
        }
        site.choice.cap = low;
        return true;
    }
    site.choice.cap = before;
    return false;
}

// The sites that were read in this try, the latest first.
inline std::vector<Site*> suspects() {
    std::vector<Site*> found;
    for (Site* site : sites) {
        auto at = found.begin();
        while (at != found.end() && (*at)->read_at > site->read_at) at++;
        if (site->read_at && site != case_count) found.insert(at, site);
    }
    return found;
}

// Tightens one of the single values that were read just before the failed check.
inline bool tighten_any(bool is_stuck) {
    Number reads = now.reads;
    for (Site* site : suspects()) {
        bool is_endless = site->is_length && site->most == UNBOUNDED && !site->equals;
        if (!site->is_single && !site->is_word && !is_endless) break;
        if (site->is_word || site->choice.rule != MOST || site->equals_a_size()) continue;
        if (site->is_length && !is_endless && !is_stuck) continue;  // other letters may do
        if (reads > 1000 && !is_stuck) break;
        if (tighten(*site)) return true;
        passes({.stop_at = reads});
    }
    return false;
}

// Whether a site and the next are numbers that could be the two halves of a pair.
inline bool has_partner(const Site& site) {
    if (site.is_word || site.is_length || site.index + 1 == int(sites.size())) return false;
    const Site& next = *sites[site.index + 1];
    return !next.is_length && !next.is_size && next.is_single == site.is_single;
}

// Gives one site another choice. The later it was read, the likelier it is to blame.
inline void mutate(const std::vector<Site*>& blamed, Site& dice) {
    size_t at = 0;
    while (dice.roll(1, 5) > 2) at++;
    Site& site = *blamed[at % blamed.size()];
    if (is_leading_size(site)) return;
    Choice choice = {.variant = int(dice.roll(0, 1) * dice.roll(0, 3)), .cap = site.choice.cap};
    Number kind = dice.roll(1, 10);
    if (kind <= 4 && has_partner(site)) choice.link = Link(dice.roll(PAIR, CELL));
    else if (kind == 5) choice.borrows = true;
    else if (kind == 6) choice.rule = DISTINCT;
    else if (kind == 7 && site.is_word) choice.rule = SPARSE;
    else choice.rule = Rule(dice.roll(0, RULES - 1));
    if (site.is_word && kind <= 3) choice.borrows = kind > 1;
    if (site.is_word) choice.borrows_letters = dice.roll(0, 1);
    if (site.is_single) choice.variant = dice.roll(0, 999);
    site.choice = choice;
}

// Changes the plan until it passes, keeping each change that gets further.
inline bool climb(double until) {
    static Site dice;
    std::pair<Number, Number> furthest = {-1, -1};
    Plan best;
    std::vector<Site*> blamed;
    for (int stuck = 0; stuck < 1500 && seconds() < until; stuck++) {
        bool is_stuck = stuck == 300;
        if (is_stuck) follow(best);
        if (passes()) return true;
        for (Site* site : sites) site->count = std::max(site->count, site->place);
        if (std::pair(now.reads, now.checks) > furthest || is_stuck) {
            furthest = {now.reads, now.checks};
            blamed = suspects();
            if (!is_stuck) stuck = 0;
            bool is_tighter = tighten_any(is_stuck);
            best = plan();
            if (is_tighter) furthest = {-1, -1};
            if (is_tighter) continue;
        }
        if (blamed.empty()) return false;
        follow(best);
        do mutate(blamed, dice);
        while (dice.roll(0, 1));
    }
    follow(best);
    return false;
}

// A length that nothing limits is not stated, so it stays as the small cases have it.
inline bool bound_endless_words() {
    for (Site* site : sites) {
        if (site->is_length && site->value >= 0.9 * UNBOUNDED) site->choice.cap = site->longest;
    }
    return passes();
}

// A loop with no count may still have a limit, which shows as a refusal after a round number.
inline void lengthen_loop() {
    Plan found = plan();
    Number usual = rounds_wanted;
    for (Rule rule : {loop_start->choice.rule, RANDOM, DISTINCT, COUNTING}) {
        loop_start->choice.rule = rule;
        rounds_wanted = NO_STATED_LIMIT;
        if (passes()) break;
        rounds_wanted = now.rounds - 1;
        if (rounds_wanted > usual && rounds_wanted % 10 == 0 && passes()) return;
    }
    rounds_wanted = usual;
    follow(found);
}

// A try at the largest sizes is slow, so if the first few fail we practise on small
// ones. Only when those rules fail at the largest too do the sizes come down.
inline bool find_plan() {
    Plan passed;
    Number passed_under = 0;
    start_plan();
    for (auto [limit, share] : {std::pair(LLONG_MAX, 0.25), {40, 0.4}, {LLONG_MAX, 0.75}, {30'000, 0.85}, {1000, 1.0}}) {
        if (limit == 40) start_plan();
        for (Site* site : sites) site->choice.cap = LLONG_MAX;
        ceiling = limit;
        if (!climb(share * SECONDS)) continue;
        passed = plan();
        passed_under = limit;
        if (limit > 40) break;
    }
    follow(passed);
    ceiling = passed_under;
    if (!passed_under || !passes() || !bound_endless_words()) return false;
    if (loop_start && rounds_wanted > 1) lengthen_loop();
    return true;
}

// ---- 3. Bend it toward a shape

inline const char* SHAPES[] = {"random", "equal", "rising", "falling", "least", "most", "corner"};
constexpr int CORNER = 6;

// What a shape asks of each site. In corner k, the k-th single value is least and all
// else is most. One more has every size least, and so is small.
inline Plan wished(int shape, int variant) {
    Plan wish = plan();
    int singles = 0;
    Number longest = 0;
    for (Site* site : sites) {
        Choice& choice = wish[site->index];
        if (site == case_count) continue;
        bool is_single = site->is_single && !site->is_word && !site->equals_a_size();
        Rule rule = shape == CORNER ? MOST : Rule(shape);
        if (shape == RANDOM && variant && !is_single) rule = SPARSE;
        if (shape == RISING && variant && !is_single && !site->is_word) rule = PEAK;
        bool is_in_order = shape == EQUAL || shape == RISING || shape == FALLING;
        if (site->is_size || site->is_length || (is_single && is_in_order && !has_test_cases)) rule = MOST;
        if (shape == CORNER && variant == 0 && site->is_size) rule = LEAST;
        if (shape == CORNER && is_single && ++singles == variant) rule = LEAST;
        choice.rule = rule;
        if (rule == SPARSE) choice.variant = variant - 1;
        if (!site->is_word) choice.borrows = false;
        if (is_single) choice.link = ALONE;
        // A word far shorter than an earlier one is sought in it: ab in aaabbb.
        if (shape == RISING && site->is_length && is_single && site->most < longest / 100) choice.cap = 2;
        if (site->is_length) longest = std::max(longest, site->most);
    }
    if (shape == CORNER && variant > singles) exit(0);
    return wish;
}

// Grants the whole wish if that passes, or else as much of it as does, site by site.
inline void bend(const Plan& wish) {
    Plan granted = plan();
    follow(wish);
    if (passes()) return;
    for (size_t at = 0; at < wish.size() && seconds() < SECONDS; at++) {
        if (wish[at] == granted[at]) continue;
        follow(granted);
        sites[at]->choice = wish[at];
        if (passes()) granted = plan();
    }
    follow(granted);
}

// As many test cases as pass. Where their sizes have a limit in all, that is just one,
// unless the sizes are small.
inline void add_cases() {
    Choice one = case_count->choice;
    bool is_stated = case_count->most < NO_STATED_LIMIT;
    Number fit = LARGEST_INPUT / 4 / now.text.size();
    case_count->choice = {.rule = MOST, .cap = std::min(is_stated ? case_count->most : USUAL_CASES, fit)};
    if (fit < 2 || !passes()) case_count->choice = one;
}

// Whether every size is the most that is allowed. With no sizes, the first value must be.
inline bool is_largest() {
    Site* first = nullptr;
    bool has_size = false;
    for (Site* site : sites) {
        if (site == case_count || !site->visits) continue;
        if (!first) first = site;
        if (!is_leading_size(*site)) continue;
        bool is_unstated = site->is_length && site->most == UNBOUNDED && site->choice.cap <= site->longest;
        if (!site->was_at_most || is_unstated) return false;
        has_size = true;
    }
    if (has_size || (case_count && case_count->value == case_count->most)) return true;
    return first && (first->was_at_most || !first->is_single || rounds_wanted > USUAL_CASES);
}

// The shape that the input has: the one wished for, unless no site could take it.
// It has no name where the values only nearly rise.
inline const char* shape_made(int shape) {
    Rule other = RULES;
    for (Site* site : sites) {
        if (site->visits > 1 && site->choice.rule == PEAK) return "";
    }
    for (Site* site : sites) {
        if (!site->visits || site->is_size || site->is_length) continue;
        if (shape == CORNER || site->choice.rule == shape) return SHAPES[shape];
        if (other == RULES || !site->is_single) other = site->choice.rule;
    }
    if (other == RULES) return SHAPES[shape == CORNER ? CORNER : MOST];
    if (other == COUNTING) return SHAPES[RISING];
    return SHAPES[other <= MOST ? other : RANDOM];
}

inline void describe(int shape) {
    fprintf(stderr, "\n%s\t%d", shape_made(shape), is_largest());
    for (Site* site : sites) {
        if (!site->is_single || site->is_word || !site->visits || site->equals_a_size()) continue;
        if (site->name.empty() || (has_test_cases && !site->is_size)) continue;
        const char* bar = site->is_length ? "|" : "";
        fprintf(stderr, "\t%s%s%s\t%lld", bar, site->name.c_str(), bar, site->first);
    }
}

inline bool make(int shape, int variant) {
    if (!passes()) return false;
    bend(wished(shape, variant));
    if (case_count && passes()) add_cases();
    if (!passes()) return false;
    // Now that each list's length is known, it can rise through its whole range.
    std::vector<Number> guesses;
    bool was_wrong = false;
    for (Site* site : sites) {
        guesses.push_back(site->count);
        was_wrong |= site->count != site->place;
        site->count = site->place;
    }
    if (!was_wrong || passes()) return true;
    for (size_t at = 0; at < guesses.size(); at++) sites[at]->count = guesses[at];
    return passes();
}

inline void print_plan() {
    printf("%lld %lld", ceiling, rounds_wanted);
    for (Site* site : sites) {
        auto [rule, link, borrows, borrows_letters, variant, cap] = site->choice;
        printf(" %lld %lld %d %d %d %d %d %lld", Number(site->key), site->count, rule, link, borrows, borrows_letters, variant, cap);
    }
}

inline void read_plan(char* text) {
    auto next = [&] { return strtoll(text, &text, 10); };
    ceiling = next();
    rounds_wanted = next();
    while (*text) {
        Site& site = site_with(next());
        site.count = next();
        site.choice = {Rule(next()), Link(next()), bool(next()), bool(next()), int(next()), next()};
    }
}

inline void answer(int count, char** arguments) {
    std::vector<std::string> cases(1);
    for (int letter; (letter = getchar()) != EOF;) {
        if (letter == '\f') cases.emplace_back();
        else cases.back() += letter;
    }
    cases.pop_back();
    learn(cases);
    if (count < 4) {
        if (find_plan()) print_plan();
        return;
    }
    int shape = 0;
    while (shape < CORNER && strcmp(SHAPES[shape], arguments[1])) shape++;
    read_plan(arguments[3]);
    if (!make(shape, atoi(arguments[2]))) return;
    fwrite(now.text.data(), 1, now.text.size(), stdout);
    describe(shape);
}

}  // namespace backwards
