@import dev.levelproof.level.Verdict
@import dev.levelproof.report.Text
@import dev.levelproof.report.html.Overview
@import dev.levelproof.report.html.Wording
@param Overview run
!{String outcome = run.facts().passed() ? "passed" : "failed";}
<div class="outcome ${outcome}">
  <span class="seal">@template.icon(outcome)</span>
  <div>
    <h1 tabindex="-1">${run.facts().passed() ? "Passed" : "Failed"}</h1>
    <p>
      @if(run.failing() > 0)
        <a href="#levels?show=failing&amp;sort=-findings">${Text.grouped(run.failing())} of ${Text.count(run.levels(), "level")}</a>
        ${run.failing() == 1 ? "fails" : "fail"} the run.
      @else
        ${Text.count(run.levels(), "level")} in ${Text.count(run.packs(), "pack")}.
      @endif
      !{long undecided = run.verdicts().getOrDefault(Verdict.UNKNOWN, 0L);}
      @if(undecided > 0)
        <a href="#levels?verdict=UNKNOWN">${Text.count(undecided, "level")}</a> could not be decided.
      @endif
      @if(run.excused() > 0)
        <a href="#levels?show=excused">${Text.count(run.excused(), "level")}</a>
        ${run.excused() == 1 ? "has" : "have"} expected or accepted findings.
      @endif
      @if(run.withoutResult() > 0)
        <strong>An internal fault left ${Text.count(run.withoutResult(), "more level")} without a result.</strong>
      @endif
    </p>
  </div>
  <p class="when">
    <strong>Run ${run.facts().id()}</strong>
    <span>${Wording.moment(run.facts().started())} · took ${Wording.duration(run.facts().took())}</span>
  </p>
</div>
<div class="tiles">
  @for(var verdict : run.verdicts().entrySet())
    <a class="tile ${Wording.style(verdict.getKey())} ${verdict.getValue() == 0 ? "zero" : ""}" href="#levels?verdict=${verdict.getKey().name()}">
      <span class="name">@template.icon(Wording.style(verdict.getKey()))${Wording.label(verdict.getKey())}</span>
      <strong>${Text.grouped(verdict.getValue())}</strong>
      <small>${Wording.meaning(verdict.getKey())}</small>
    </a>
  @endfor
</div>
