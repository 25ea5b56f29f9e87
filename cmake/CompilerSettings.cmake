set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Qt needs it, and one setting for all lets the modules share a precompiled header.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# -O3 builds slower and runs no faster here.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# Designated initializers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                    -Wno-missing-field-initializers)
# Fused multiply-add would make predictions differ in the last digit between processors.
add_compile_options(-ffp-contract=off)
# A bad index stops the program instead of giving a wrong binding.
add_compile_definitions(_GLIBCXX_ASSERTIONS)

if(CLUSTERTUNE_WERROR)
    add_compile_options(-Werror)
endif()
if(CLUSTERTUNE_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()

# With the compiler's macros, the moc of Qt 6.4 reads into <concepts> and fails.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
