@import dev.levelproof.report.html.Overview
@import dev.levelproof.report.html.Trend
@import dev.levelproof.report.html.Wording
@param Overview run
<article id="trend" class="card">
  <div class="heading"><h2>Last ${run.trend().size()} runs</h2></div>
  <div class="trend">
    @for(var series : Trend.of(run.trend()))
      <span>${series.name()}</span>
      <span class="bars">
        @for(var bar : series.bars())
          <i role="img" title="Run ${bar.run()}: ${bar.value()}" style="--share: ${bar.percent()}%"></i>
        @endfor
      </span>
      <strong>${series.latest()}</strong>
    @endfor
    <span>Outcome</span>
    <span class="outcomes">
      @for(var past : run.trend())
        !{String outcome = past.passed() ? "passed" : "failed";}
        <i role="img" title="Run ${past.id()} ${outcome}, ${Wording.moment(past.started())}">@template.icon(outcome)</i>
      @endfor
    </span>
  </div>
</article>
