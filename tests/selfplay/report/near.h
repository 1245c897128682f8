#ifndef MECATOL_TESTS_NEAR_H
#define MECATOL_TESTS_NEAR_H

#include <math.h>

// Unlike assert_float_equal, it does not let a NaN pass.
#define expect_near(value, wanted, margin)                                                         \
    do {                                                                                           \
        const double value_ = (value), wanted_ = (wanted);                                         \
        if (!(fabs(value_ - wanted_) <= (margin)))                                                 \
            fail_msg("%g is not near %g", value_, wanted_);                                        \
    } while (0)

#endif
