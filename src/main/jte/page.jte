@import dev.levelproof.report.html.Overview
@import dev.levelproof.report.html.Wording
@param Overview run
@param String styles
@param String theme
@param String scripts
@param String data
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <link rel="icon" href="data:,">
  <title>${run.facts().passed() ? "Passed" : "Failed"} · Run ${run.facts().id()} · Levelproof</title>
  <style>$unsafe{styles}</style>
  <script>$unsafe{theme}</script>
</head>
<body>
  @template.sprites()
  <header class="top">
    <a class="brand" href="#summary"><svg viewBox="0 0 10 10" aria-hidden="true"><use href="#box-home"/></svg>Levelproof</a>
    <nav aria-label="Sections">
      <a href="#summary">Summary</a>
      <a href="#packs">${run.hasWorlds() ? "Worlds" : "Packs"}</a>
      <a href="#levels">Levels</a>
    </nav>
    <button id="theme" class="quiet" aria-label="Switch between light and dark" title="Light or dark">@template.icon("theme")</button>
  </header>
  <noscript><p class="problem">The boards, curves and the table of levels need JavaScript.</p></noscript>
  <p id="problem" class="problem" role="alert" hidden></p>

  <main id="run">
    <section id="summary">
      @template.verdicts(run)
      <div class="columns">
        @template.attention(run)
        <div class="stack">
          @template.changes(run)
          @template.bands(run)
          @if(run.trend().size() > 1)
            @template.trend(run)
          @endif
        </div>
      </div>
      @if(run.players().levels() > 0)
        @template.players(run.players())
      @endif
    </section>
    <section id="packs">
      <div class="heading">
        <h2 tabindex="-1">${run.hasWorlds() ? "Worlds" : "Packs"}</h2>
        <p class="key">
          <span>@template.icon("point") Difficulty in level order</span>
          <span>@template.icon("spike") Spike</span>
          <span>Under the axis: not solved</span>
        </p>
      </div>
      <div id="pack-cards"></div>
      <button id="more-packs" data-unit="${run.hasWorlds() ? "world" : "pack"}" hidden></button>
    </section>
    @template.table()
    <footer>
      <dl class="facts">
        <div><dt>Input</dt><dd>${Wording.firstOf(run.facts().paths())}</dd></div>
        <div><dt>Fails on</dt><dd>${Wording.style(run.facts().failOn())}</dd></div>
        @for(var setting : run.facts().settings().entrySet())
          <div><dt>${setting.getKey()}</dt><dd>${setting.getValue()}</dd></div>
        @endfor
      </dl>
    </footer>
  </main>
  <main id="level" tabindex="-1" hidden></main>

  <script type="application/json" id="report-data">$unsafe{data}</script>
  <script type="module">$unsafe{scripts}</script>
</body>
</html>
