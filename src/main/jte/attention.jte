@import dev.levelproof.report.Text
@import dev.levelproof.report.html.Overview
@import dev.levelproof.report.html.Wording
@param Overview run
<article id="attention" class="card">
  <div class="heading">
    <h2>Needs attention</h2>
    @if(run.needAttention() > run.urgent().size())
      <a href="#levels?show=attention&amp;sort=-findings">All ${Text.count(run.needAttention(), "level")}</a>
    @endif
  </div>
  @if(run.urgent().isEmpty())
    <p class="calm">@template.icon("solved") Nothing: no level has an open finding.</p>
  @else
    <p class="chips">
      @for(var rule : run.rules())
        <a class="chip ${rule.urgency()}" href="#levels?show=attention&amp;rule=${rule.rule()}" title="${rule.urgency()}">@template.icon(rule.urgency())${rule.rule()} <b>${Text.grouped(rule.levels())}</b></a>
      @endfor
    </p>
    <ol class="urgent">
      @for(var level : run.urgent())
        <li>
          <a class="teaser" href="${Wording.link(level.pack(), level.index())}">
            <span class="thumbnail" data-position="${level.position()}"></span>
            <span class="text">
              <span class="line"><strong>${Wording.title(level.title(), level.index())}</strong> @template.fileLine(level.pack(), level.line())</span>
              <span class="message"><span class="rule ${level.urgency()}" title="${level.urgency()}">@template.icon(level.urgency())${level.rule()}</span> ${level.message()}</span>
            </span>
          </a>
        </li>
      @endfor
    </ol>
  @endif
  @if(run.excusedUnknown() > 0)
    <p id="undecided" class="calm">
      @template.icon("unknown")
      <span>Accepted, but still not known to be solvable: <a href="#levels?verdict=UNKNOWN&amp;show=excused">${Text.count(run.excusedUnknown(), "level")}</a>.</span>
    </p>
  @endif
</article>
