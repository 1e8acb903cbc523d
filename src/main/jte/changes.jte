@import dev.levelproof.report.Text
@import dev.levelproof.report.html.Overview
@import dev.levelproof.report.html.Wording
@param Overview run
!{Long previous = run.facts().previousRun();}
<article id="changes" class="card">
  <div class="heading"><h2>Since ${previous == null ? "the run before" : "run " + previous}</h2></div>
  @if(previous == null)
    <p class="calm">This is the first run. The next one will show what changed.</p>
  @elseif(run.tooManyChanges())
    <p>Too many levels differ to list them here. To see them:</p>
    <p><code>levelproof diff run:${previous} run:${run.facts().id()}</code></p>
  @elseif(run.changes().isEmpty())
    <p class="calm">No level has changed.</p>
  @endif
  @for(var group : run.changes())
    <details open="${group == run.changes().get(0) || group.count() <= 2}">
      <summary class="${Wording.style(group.kind())}">@template.icon(Wording.style(group.kind()))${Text.grouped(group.count())} ${Wording.style(group.kind())}</summary>
      !{int first = Math.min(group.first().size(), 3);}
      @template.changeList(group.first().subList(0, first))
      @if(group.count() > first)
        <details>
          <summary>${Text.grouped(group.count() - first)} more</summary>
          @template.changeList(group.first().subList(first, group.first().size()))
          @if(group.count() > group.first().size())
            <p><small>and ${Text.grouped(group.count() - group.first().size())} more: <code>levelproof diff run:${previous} run:${run.facts().id()}</code></small></p>
          @endif
        </details>
      @endif
    </details>
  @endfor
</article>
