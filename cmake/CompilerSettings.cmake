set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Qt needs it, and one setting for all lets the modules share a precompiled header.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# -O3 builds slower and runs no faster here.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# A target as one translation unit instantiates each template once, which more than halves the build. So the files of a
# module need different names for their private helpers.
option(CMAKE_UNITY_BUILD "Compile each target as one translation unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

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
    add_compile_options(-fsanitize=${CLUSTERTUNE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${CLUSTERTUNE_SANITIZE})
endif()

# With the compiler's macros, the moc of Qt 6.4 reads into <concepts> and fails.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
