@import dev.levelproof.report.Text
@import dev.levelproof.report.html.Overview
@import dev.levelproof.report.html.Wording
@param Overview.Players players
<article id="players" class="card">
  <div class="heading"><h2>Players and the model</h2></div>
  <p>
    @if(players.rankCorrelation() == null)
      ${Text.count(players.levels(), "level")} with players' results: too few differ for a rank correlation.
    @else
      Rank correlation <strong>${players.rankCorrelation()}</strong> on ${Text.count(players.levels(), "level")}.
      <small>At 1, players fail more often on every level that is rated harder; at 0, the rating tells nothing.</small>
    @endif
  </p>
  @if(!players.widestGaps().isEmpty())
    <h3>Where they disagree most</h3>
    <ul>
      @for(var ranked : players.widestGaps())
        !{var level = ranked.level();}
        <li>
          <a href="${Wording.link(level.source().pack(), level.source().index())}">${Wording.title(level.title(), level.source().index())}</a>
          @template.fileLine(level.source().pack(), level.source().line())
          <p>
            ${ranked.gap() > 0 ? "Harder" : "Easier"} than its rating of ${Wording.decimal(level.difficulty())}:
            ${Math.round(100 * level.playtest().failureRate())}% of ${Text.count(level.playtest().plays(), "play")} failed
          </p>
        </li>
      @endfor
    </ul>
  @endif
</article>
