@import dev.levelproof.report.html.Overview
@import dev.levelproof.report.html.Wording
@param Overview run
@param String data
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>${run.facts().passed() ? "Passed" : "Failed"} · Levelproof run ${run.facts().id()}</title>
</head>
<body>
<h1>${run.facts().passed() ? "Passed" : "Failed"}: ${Wording.count(run.levels(), "level")}</h1>
<ul>
@for(var verdict : run.verdicts().entrySet())
<li>${Wording.label(verdict.getKey())}: ${Wording.number(verdict.getValue())}</li>
@endfor
</ul>
<script type="application/json" id="report-data">$unsafe{data}</script>
</body>
</html>
