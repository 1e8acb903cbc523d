@param String pack
@param int line
<%-- A long path wraps between its folders. --%>
<small>@for(String part : pack.split("(?<=/)"))<wbr>${part}@endfor:${line}</small>
