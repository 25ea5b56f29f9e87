# Run as a script: writes OUTPUT, a source file that holds each of FILES (paths below ROOT) as a raw string.
set(code "#include \"catalogue/embedded.h\"\n\nnamespace clustertune {\n\n")
string(APPEND code "std::map<std::string, std::string_view> embeddedResources() {\n    return {\n")
foreach(name IN LISTS FILES)
    file(READ ${ROOT}/${name} content)
    string(APPEND code "        {\"${name}\", R\"resource(${content})resource\"},\n")
endforeach()
string(APPEND code "    };\n}\n\n} // namespace clustertune\n")
file(WRITE ${OUTPUT} "${code}")
