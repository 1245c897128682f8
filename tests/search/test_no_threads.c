#include "tests/search/toy.h"

#include <errno.h>
#include <pthread.h>

// Takes the place of the C library's function in this program, so its signature is not ours.
// NOLINTNEXTLINE(readability-non-const-parameter,readability-inconsistent-declaration-parameter-name)
int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                   void *argument) {
    (void)thread, (void)attributes, (void)run, (void)argument;
    return EAGAIN;
}

static void the_calling_thread_does_the_work_of_those_refused(void **state) {
    (void)state;
    const ToyRules rules = toy_race(8, 0.2, 0.2);
    const SearchResult result = toy_search_from(&rules, (Toy){0}, toy_options(300, 1, 1), 4);
    assert_int_equal(result.threads, 1);
    assert_int_equal(result.playouts, 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_calling_thread_does_the_work_of_those_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
