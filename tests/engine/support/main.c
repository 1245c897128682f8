// Linked only into test programs without a main of their own.
#include "tests/engine/support/scenario.h"

int main(void) {
    return run_scenarios() != 0;
}
