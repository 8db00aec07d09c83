# What Debian wants otherwise than `cmake --install` has it. CPack runs this on the staged files.

execute_process(COMMAND ${CPACK_HUDSCOPE_STRIP} --remove-section=.comment
    ${CPACK_TEMPORARY_DIRECTORY}/usr/bin/hudscope COMMAND_ERROR_IS_FATAL ANY)

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)

# Its zsh looks in site-functions only under /usr/local.
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

file(RENAME ${share}/doc/hudscope/LICENSE ${share}/doc/hudscope/copyright)
file(CREATE_LINK copyright ${share}/doc/hudscope/LICENSE SYMBOLIC)

file(COPY ${CMAKE_CURRENT_LIST_DIR}/lintian/ DESTINATION ${share}/lintian/overrides
    NO_SOURCE_PERMISSIONS)
