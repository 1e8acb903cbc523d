@import dev.levelproof.report.Text
@import dev.levelproof.report.html.Overview
@import dev.levelproof.report.html.RunView.Change.Kind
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
      <ul>
        @for(var change : group.first())
          <li>
            @if(group.kind() == Kind.REMOVED)
              <span>${Wording.title(change.title(), change.index())}</span>
            @else
              <a href="${Wording.link(change.pack(), change.index())}">${Wording.title(change.title(), change.index())}</a>
            @endif
            @template.fileLine(change.pack(), change.line())
            <p>${change.description()}</p>
            @for(String line : change.advice())
              <p>${line}</p>
            @endfor
            @if(!change.drawing().isEmpty())
              <pre role="img" aria-label="The board, with the edit in brackets">${change.drawing()}</pre>
            @endif
          </li>
        @endfor
        @if(group.count() > group.first().size())
          <li><small>and ${Text.grouped(group.count() - group.first().size())} more: <code>levelproof diff run:${previous} run:${run.facts().id()}</code></small></li>
        @endif
      </ul>
    </details>
  @endfor
</article>
