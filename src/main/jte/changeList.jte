@import dev.levelproof.report.html.RunView.Change
@import dev.levelproof.report.html.Wording
@import java.util.List
@param List<Change> changes
<ul>
  @for(var change : changes)
    <li>
      @if(change.kind() == Change.Kind.REMOVED)
        <span>${Wording.title(change.title(), change.index())}</span>
      @else
        <a href="${Wording.link(change.pack(), change.index())}">${Wording.title(change.title(), change.index())}</a>
      @endif
      @template.fileLine(change.pack(), change.line())
      <p>${change.description()}</p>
      @for(String line : change.advice())
        <p>${line}</p>
      @endfor
      @if(!change.edit().isEmpty())
        <span class="thumbnail" data-pack="${change.pack()}" data-index="${change.index()}" data-edit="${Wording.cells(change.edit())}"></span>
      @endif
    </li>
  @endfor
</ul>
