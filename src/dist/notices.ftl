Third-party notices

Levelproof's runnable jar holds the libraries below, unmodified. Each stays under its own licence. Their source code is
at the addresses given, and on Maven Central under these coordinates.
<#list dependencyMap as entry>
<#assign library = entry.getKey()/>

${library.groupId}:${library.artifactId}:${library.version}
<#if library.url??>
    ${library.url}
</#if>
<#list library.licenses as licence>
    Licence: ${licence.name}<#if licence.url??>, ${licence.url}</#if>
</#list>
</#list>

tomlj holds a copy of the ANTLR runtime, by the ANTLR Project, under the BSD 3-Clause licence:
https://www.antlr.org/license.html

The licence and notice files that the libraries ship are beside this file, in a folder for each library.
