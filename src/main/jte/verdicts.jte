@import dev.levelproof.level.FailOn
@import dev.levelproof.report.html.Overview
@import dev.levelproof.report.html.Wording
@param Overview run
!{String outcome = run.facts().passed() ? "passed" : "failed";}
<div class="outcome ${outcome}">
  <span class="seal">@template.icon(outcome)</span>
  <div>
    <h1>${run.facts().passed() ? "Passed" : "Failed"}</h1>
    <p>
      @if(run.failing() > 0)
        <a href="#levels?show=${run.facts().failOn() == FailOn.ERROR ? "error" : "attention"}&amp;sort=-findings">${Wording.number(run.failing())} of ${Wording.count(run.levels(), "level")}</a>
        ${run.failing() == 1 ? "fails" : "fail"} the run.
      @else
        ${Wording.count(run.levels(), "level")} in ${Wording.count(run.packs(), "pack")}.
      @endif
      @if(run.excused() > 0)
        The findings of <a href="#levels?show=excused">${Wording.count(run.excused(), "level")}</a> are expected or accepted.
      @endif
      @if(run.withoutResult() > 0)
        <strong>An internal fault left ${Wording.count(run.withoutResult(), "more level")} without a result.</strong>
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
      <strong>${Wording.number(verdict.getValue())}</strong>
      <small>${Wording.meaning(verdict.getKey())}</small>
    </a>
  @endfor
</div>
