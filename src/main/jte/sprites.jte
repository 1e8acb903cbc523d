<%-- Icons are 16 units square and take the text's colour. Pieces are 10 units square, as is a cell of a board. --%>
<svg class="sprites" aria-hidden="true">
  <symbol id="icon-solved" viewBox="0 0 16 16"><circle cx="8" cy="8" r="6.3"/><path d="M5.3 8.2l1.9 1.9 3.5-4"/></symbol>
  <symbol id="icon-dead-start" viewBox="0 0 16 16"><circle cx="8" cy="8" r="6.3"/><path d="M3.6 12.4l8.8-8.8"/></symbol>
  <symbol id="icon-unsolvable" viewBox="0 0 16 16"><path d="M3.5 3.5l9 9m0-9l-9 9"/></symbol>
  <symbol id="icon-unknown" viewBox="0 0 16 16"><path d="M4 2h8M4 14h8M5 2c0 5 6 7 6 12M11 2c0 5-6 7-6 12"/></symbol>
  <symbol id="icon-invalid" viewBox="0 0 16 16"><path d="M7 2.5H2.5v11h11V9M10 6l4-4m-4 0l4 4"/></symbol>
  <symbol id="icon-error" viewBox="0 0 16 16"><path d="M5.4 1.8h5.2l3.6 3.6v5.2l-3.6 3.6H5.4l-3.6-3.6V5.4zM6 6l4 4m0-4l-4 4"/></symbol>
  <symbol id="icon-warning" viewBox="0 0 16 16"><path d="M8 2l6.6 11.6H1.4zM8 6.5V9m0 2.3v.1"/></symbol>
  <symbol id="icon-note" viewBox="0 0 16 16"><circle cx="8" cy="8" r="6.3"/><path d="M8 7.5V11m0-6v.1"/></symbol>
  <symbol id="icon-excused" viewBox="0 0 16 16"><path d="M8 1.8l5.2 2v4c0 3.2-2.2 5.3-5.2 6.4-3-1.1-5.2-3.2-5.2-6.4v-4z"/></symbol>
  <symbol id="icon-passed" viewBox="0 0 16 16"><path d="M3 8.5l3.3 3.3L13 4.5"/></symbol>
  <symbol id="icon-failed" viewBox="0 0 16 16"><path d="M4 4l8 8m0-8l-8 8"/></symbol>
  <symbol id="icon-broken" viewBox="0 0 16 16"><path d="M4 4l8 8m0-6v6H6"/></symbol>
  <symbol id="icon-fixed" viewBox="0 0 16 16"><path d="M4 12l8-8m0 6V4H6"/></symbol>
  <symbol id="icon-changed" viewBox="0 0 16 16"><path d="M3 5.5h10L10.5 3M13 10.5H3L5.5 13"/></symbol>
  <symbol id="icon-added" viewBox="0 0 16 16"><path d="M3 8h10M8 3v10"/></symbol>
  <symbol id="icon-removed" viewBox="0 0 16 16"><path d="M3 8h10"/></symbol>
  <symbol id="icon-point" viewBox="0 0 16 16"><path d="M1 11l14-6"/><circle cx="8" cy="8" r="2.2" fill="currentColor"/></symbol>
  <symbol id="icon-spike" viewBox="0 0 16 16"><path d="M8 3l5 9H3z" fill="currentColor"/></symbol>
  <symbol id="icon-theme" viewBox="0 0 16 16"><circle cx="8" cy="8" r="6"/><path d="M8 2a6 6 0 010 12z" fill="currentColor"/></symbol>
  <symbol id="icon-left" viewBox="0 0 16 16"><path d="M10 3.5L5.5 8l4.5 4.5"/></symbol>
  <symbol id="icon-right" viewBox="0 0 16 16"><path d="M6 3.5L10.5 8 6 12.5"/></symbol>
  <symbol id="icon-first" viewBox="0 0 16 16"><path d="M12 3.5L7.5 8l4.5 4.5M4 3.5v9"/></symbol>
  <symbol id="icon-last" viewBox="0 0 16 16"><path d="M4 3.5L8.5 8 4 12.5M12 3.5v9"/></symbol>
  <symbol id="icon-play" viewBox="0 0 16 16"><path d="M5 3l8 5-8 5z" fill="currentColor"/></symbol>
  <symbol id="icon-pause" viewBox="0 0 16 16"><path d="M4.5 3.5H6v9H4.5zM10 3.5h1.5v9H10z" fill="currentColor"/></symbol>
  <symbol id="icon-copy" viewBox="0 0 16 16"><rect x="5.5" y="5.5" width="8" height="8" rx="1.5"/><path d="M2.5 10V4A1.5 1.5 0 014 2.5h6"/></symbol>
  <symbol id="icon-download" viewBox="0 0 16 16"><path d="M8 2.5v8M4.5 7L8 10.5 11.5 7M3 13.5h10"/></symbol>
  <symbol id="icon-zoom-in" viewBox="0 0 16 16"><circle cx="7" cy="7" r="5"/><path d="M10.8 10.8L14 14M5 7h4M7 5v4"/></symbol>
  <symbol id="icon-zoom-out" viewBox="0 0 16 16"><circle cx="7" cy="7" r="5"/><path d="M10.8 10.8L14 14M5 7h4"/></symbol>
  <defs>
    <pattern id="hatch" width="2" height="2" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
      <rect width="2" height="2" fill="var(--hatch)" opacity=".1"/><rect width=".45" height="2" fill="var(--hatch)" opacity=".45"/>
    </pattern>
    <pattern id="paving" width="20" height="20" patternUnits="userSpaceOnUse">
      <rect width="20" height="20" fill="var(--floor)"/><path d="M0 0h10v20h10V10H0z" fill="var(--floor-alternate)"/>
    </pattern>
    <pattern id="masonry" width="10" height="10" patternUnits="userSpaceOnUse">
      <rect width="10" height="10" fill="var(--wall)"/>
      <path d="M0 0h10M0 5h10M0 10h10M2.5 0v5M7.5 5v5" stroke="var(--wall-side)" stroke-width=".25" opacity=".55"/>
    </pattern>
    <g id="goal"><circle cx="5" cy="5" r="2.2" fill="none" stroke="var(--goal)" stroke-width=".6"/><circle cx="5" cy="5" r=".9" fill="var(--goal)"/></g>
    <g id="box">
      <rect x="1" y="1.5" width="8" height="7.9" rx="1.4" fill="#b4690e"/><rect x="1" y=".8" width="8" height="7.7" rx="1.4" fill="#f2ab3c"/>
      <path d="M2.7 2.4h4.6v4.5H2.7zl4.6 4.5" fill="none" stroke="#b4690e" stroke-width=".5" stroke-linejoin="round"/>
    </g>
    <g id="box-home">
      <rect x="1" y="1.5" width="8" height="7.9" rx="1.4" fill="#11734d"/><rect x="1" y=".8" width="8" height="7.7" rx="1.4" fill="#2bb27c"/>
      <path d="M3.1 4.8l1.4 1.4 2.5-2.9" fill="none" stroke="#fff" stroke-width=".95" stroke-linecap="round" stroke-linejoin="round"/>
    </g>
    <g id="player">
      <circle cx="5" cy="5.5" r="3.5" fill="#2743b3"/><circle cx="5" cy="4.8" r="3.5" fill="#4f74f5"/>
      <path d="M3.8 3.8v.8m2.4-.8v.8" stroke="#fff" stroke-width=".95" stroke-linecap="round"/>
      <path d="M4 6.2q1 .8 2 0" fill="none" stroke="#fff" stroke-width=".45" stroke-linecap="round"/>
    </g>
    <g id="enemy">
      <path d="M1.8 8.7V4.5a3.2 3.2 0 016.4 0v4.2L6.6 7.6 5 8.7 3.4 7.6z" fill="#9a5be0" stroke="#9a5be0" stroke-width=".4" stroke-linejoin="round"/>
      <path d="M3 3.6l1.6.7a.85.85 0 11-1.6-.7M7 3.6l-1.6.7A.85.85 0 107 3.6" fill="#fff"/>
    </g>
    <g id="brick">
      <rect x=".5" y=".5" width="9" height="9" rx=".8" fill="#c8643c"/>
      <path d="M.5 3.5h9m-9 3h9M5 .5v3m-2.2 0v3m4.4-3v3M5 6.5v3" stroke="#f3cdb4" stroke-width=".4"/>
    </g>
    <g id="exit">
      <path d="M2.6 8.6V4a2.4 2.4 0 014.8 0v4.6z" fill="var(--goal)" stroke="#fff" stroke-width=".4" stroke-linejoin="round"/><circle cx="6.1" cy="5.7" r=".5" fill="#fff"/>
    </g>
    <g id="pit">
      <rect x=".8" y=".8" width="8.4" height="8.4" rx="2.4" fill="#5b6480"/><rect x="1.3" y="2.4" width="7.4" height="6.3" rx="2" fill="#10131c"/>
    </g>
    <g id="pit-filled"><rect x="1" y="1" width="8" height="8" rx="2.2" fill="#f2ab3c" fill-opacity=".18" stroke="var(--hatch)" stroke-width=".3"/></g>
    <g id="bomb">
      <path d="M6.3 3.5Q7 1.8 8 2" fill="none" stroke="#1c2230" stroke-width=".7" stroke-linecap="round"/>
      <circle cx="4.7" cy="5.7" r="3" fill="#1c2230"/><circle cx="3.7" cy="4.7" r=".6" fill="#8d97ad"/><circle cx="8.2" cy="1.9" r=".8" fill="#e5322d"/>
    </g>
    <g id="fault">
      <rect x=".3" y=".3" width="9.4" height="9.4" rx="1.8" fill="none" stroke="var(--fault)" stroke-width=".8"/>
      <circle cx="9.2" cy=".8" r="1.8" fill="var(--fault)"/><path d="M9.2-.1v1m0 .85v.01" stroke="#fff" stroke-width=".55" stroke-linecap="round"/>
    </g>
    <g id="lost">
      <rect x="1" y=".8" width="8" height="8.6" rx="1.4" fill="none" stroke="var(--lost)" stroke-width=".7"/><circle cx="1.2" cy="1" r="2" fill="var(--lost)"/>
      <path d="M.5 .8V.4a.7.7 0 011.4 0v.4" fill="none" stroke="#fff" stroke-width=".35"/><rect x=".1" y=".7" width="2.2" height="1.5" rx=".3" fill="#fff"/>
    </g>
    <g id="lost-room"><rect width="10" height="10" fill="var(--lost)" fill-opacity=".3"/></g>
    <g id="repair"><rect x=".6" y=".6" width="8.8" height="8.8" rx="1.5" fill="var(--repair)" fill-opacity=".3" stroke="var(--repair)" stroke-width=".7" stroke-dasharray="1.6 1"/></g>
    <g id="edited"><rect x=".2" y=".2" width="9.6" height="9.6" rx="1.8" fill="none" stroke="var(--fault)" stroke-width="1.2"/></g>
    <g id="shortcut"><rect x=".4" y=".4" width="9.2" height="9.2" rx="1.8" fill="var(--fault)" fill-opacity=".2" stroke="var(--fault)" stroke-width=".8"/></g>
    <g id="unused-floor">
      <rect width="10" height="10" fill="var(--lost)" fill-opacity=".22"/><path d="M3.5 3.5l3 3m0-3l-3 3" stroke="var(--lost)" stroke-width=".7" stroke-linecap="round"/>
    </g>
    <g id="idle-box"><rect x=".3" y=".3" width="9.4" height="9.4" rx="1.8" fill="none" stroke="var(--lost)" stroke-width=".8" stroke-dasharray="1.6 1"/></g>
    <g id="unfair-start"><circle cx="5" cy="5" r="4.6" fill="none" stroke="var(--repair)" stroke-width=".8" stroke-dasharray="1.8 1.1"/></g>
    <g id="near-duplicate"><circle cx="5" cy="5" r="4.6" fill="var(--repair)" fill-opacity=".2" stroke="var(--repair)" stroke-width=".8"/></g>
    <g id="best">
      <rect x=".2" y=".2" width="9.6" height="9.6" rx="2" fill="none" stroke="var(--goal)" stroke-width="1"/>
      <circle cx="9.4" cy=".6" r="2.4" fill="var(--goal)"/><path d="M9.4-1.1l.5 1.15 1.2.1-.9.85.25 1.2-1.05-.65-1.05.65.25-1.2-.9-.85 1.2-.1z" fill="#fff"/>
    </g>
    <g id="best-unreachable">
      <rect x=".2" y=".2" width="9.6" height="9.6" rx="2" fill="none" stroke="var(--fault)" stroke-width="1" stroke-dasharray="2 1.2"/>
      <circle cx="9.4" cy=".6" r="2.4" fill="var(--fault)"/><path d="M8.5-.3l1.8 1.8m0-1.8L8.5 1.5" stroke="#fff" stroke-width=".65" stroke-linecap="round"/>
    </g>
    <marker id="arrowhead" viewBox="0 0 4 4" refX="2.5" refY="2" markerWidth="3.4" markerHeight="3.4" orient="auto"><path d="M0 0l4 2-4 2z" fill="var(--repair)"/></marker>
  </defs>
</svg>
