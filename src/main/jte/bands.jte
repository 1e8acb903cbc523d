@import dev.levelproof.report.Text
@import dev.levelproof.report.html.Overview
@import dev.levelproof.report.html.Wording
@import java.util.Collections
@param Overview run
!{long most = Collections.max(run.bands().values());}
@if(most > 0)
  <article id="bands" class="card">
    <div class="heading"><h2>Levels by difficulty</h2></div>
    <div class="bands">
      @for(var band : run.bands().entrySet())
        <a href="#levels?band=${Wording.label(band.getKey())}" style="--share: ${100 * band.getValue() / most}%">
          <span class="bar"><b>${Text.grouped(band.getValue())}</b></span>
          <small>${Wording.label(band.getKey())}</small>
        </a>
      @endfor
    </div>
  </article>
@endif
