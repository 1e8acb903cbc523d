@import dev.levelproof.level.Difficulty
@import dev.levelproof.level.Verdict
@import dev.levelproof.report.html.Wording
<section id="levels">
  <div class="heading">
    <h2 tabindex="-1">Levels</h2>
    <p id="level-count" class="key" role="status"></p>
    <button id="download" class="small" aria-label="Download these levels as CSV" title="Download these levels">@template.icon("download")CSV</button>
  </div>
  <div class="card flush">
    <form id="filters" role="search">
      <input name="search" type="search" placeholder="Title, pack, number, verdict or rule" aria-label="Search" autocomplete="off">
      <select name="verdict" aria-label="Verdict">
        <option value="">Any verdict</option>
        <option value="NOT_SOLVED">Not solved</option>
        @for(var verdict : Verdict.values())
          <option value="${verdict.name()}">${Wording.label(verdict)}</option>
        @endfor
      </select>
      <select name="show" aria-label="Findings">
        <option value="">Any findings</option>
        <option value="failing">Fails the run</option>
        <option value="attention">Needs attention</option>
        <option value="error">Errors</option>
        <option value="excused">Expected or accepted</option>
        <option value="none">No findings</option>
      </select>
      <select name="band" aria-label="Difficulty">
        <option value="">Any difficulty</option>
        @for(var band : Difficulty.Band.values())
          <option value="${Wording.label(band)}">${Wording.label(band)}</option>
        @endfor
      </select>
      <span id="active-filters" class="chips"></span>
    </form>
    <table>
      <thead>
        <tr>
          <th data-sort="order"><button>Order</button></th>
          <th data-sort="title"><button>Level</button></th>
          <th data-sort="verdict"><button>Verdict</button></th>
          <th data-sort="findings"><button>Findings</button></th>
          <th data-sort="length"><button>Solution</button></th>
          <th data-sort="difficulty"><button>Difficulty</button></th>
        </tr>
      </thead>
      <tbody></tbody>
    </table>
    <nav id="pager" aria-label="Pages of the table">
      <button id="previous-page">@template.icon("left")Previous</button>
      <label>Page <input id="page-number" type="number" min="1"> of <span id="page-count"></span></label>
      <button id="next-page">Next @template.icon("right")</button>
    </nav>
  </div>
</section>
