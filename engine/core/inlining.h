// Overrides of the compiler's choice of what to inline. docs/performance.md says how to judge one.
#ifndef MECATOL_INLINING_H
#define MECATOL_INLINING_H

// A function that is always copied into its callers.
#define INLINED __attribute__((always_inline)) static inline

// One that never is, being large or seldom needed.
#define KEPT_APART __attribute__((noinline))

// One that much of a game's time is spent under. In a release it takes in all that it calls, down
// to what is kept apart, so it must not lead to a trial or a procedure.
#ifdef NDEBUG
#define FLATTENED __attribute__((flatten))
#else
#define FLATTENED
#endif

#endif
