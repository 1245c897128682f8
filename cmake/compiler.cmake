set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The layers also make up the shared library.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
add_compile_definitions(_XOPEN_SOURCE=700)
include_directories("${PROJECT_SOURCE_DIR}")

option(MECATOL_WERROR "Treat warnings as errors" OFF)
set(MECATOL_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wno-missing-field-initializers)
if(MECATOL_WERROR)
  add_compile_options(-Werror)
endif()

# A seed must give the same games on every machine, so no fused multiply-add.
add_compile_options(-ffp-contract=off)

# Nothing reads errno or traps after arithmetic. Results do not change, and there are fewer branches.
add_compile_options(-fno-math-errno -fno-trapping-math)

# The engine is many functions of a dozen lines, with loops that run a few times. GCC's defaults
# inline too few of them, and pad the loops. Builds with asserts are left quick to compile.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release")
  add_compile_options(--param=max-inline-insns-auto=60 --param=inline-unit-growth=80 -ftracer
                      -fira-loop-pressure -fno-align-loops -fno-align-jumps)
endif()

# Bitsets are counted everywhere, and x86-64 processors have had the instruction since 2008.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_compile_options(-mpopcnt)
endif()

if(MECATOL_SANITIZE)
  add_compile_options(-fsanitize=${MECATOL_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${MECATOL_SANITIZE})
endif()

# Counting edges is all that libFuzzer needs, and costs little enough for tests to share the build.
option(MECATOL_FUZZ "Build the fuzzers with the tests (needs Clang and a sanitizer)" OFF)
if(MECATOL_FUZZ)
  add_compile_options(-fsanitize-coverage=inline-8bit-counters,pc-table)
endif()

set(MECATOL_PROFILE "" CACHE STRING "record or use: the passes of scripts/build-profiled")
if(MECATOL_PROFILE STREQUAL "record")
  add_compile_options(-fprofile-generate)
  add_link_options(-fprofile-generate)
elseif(MECATOL_PROFILE STREQUAL "use")
  # Threads lose a few counts, and some files are never run.
  add_compile_options(-fprofile-use -fprofile-correction -Wno-missing-profile)
  add_link_options(-fprofile-use)
endif()

# The rules are many small functions in many files, which inline only at link time.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT DEFINED CMAKE_INTERPROCEDURAL_OPTIMIZATION)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION LANGUAGES C)
endif()
if(CMAKE_INTERPROCEDURAL_OPTIMIZATION)
  # After inlining, GCC takes the unreachable upper half of first_of() on a 64-bit set for an
  # overflow. Builds without link-time optimisation keep the warning.
  add_link_options($<$<C_COMPILER_ID:GNU>:-Wno-stringop-overflow>)
endif()
