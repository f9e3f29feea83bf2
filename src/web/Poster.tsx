import type { ReactNode } from 'react';
import { range } from '../engine/lists.ts';

/** A sunrise over a ruined skyline, in the manner of a travel poster. */
export function Poster(): ReactNode {
  return (
    <svg className="poster" viewBox="0 0 480 320" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <rect width="480" height="320" fill="#d9772f" />
      {range(9).map((ray) => (
        <path key={ray} d="M0 0 600-52V52z" fill="#e8933a" transform={`translate(300 215) rotate(${-10 - ray * 20})`} />
      ))}
      <circle cx="300" cy="205" r="84" fill="#f9d477" />
      <path
        fill="#8a4526"
        d="M0 230v-38h22v-22h18l6 14v20h16v-62l12-8 8 16 10-6v66h18v-30h26v36h20v-84l9 10 7-22 12 18v72h22v-26l24 6v30h96v-40h14v-18h8v18h12v34h20v-76l20 12 6-10 8 28v48h18v-28h28v20h20v122H0z"
      />
      <path fill="#4f2d20" d="M0 246q90-26 190-8t290-6v88H0z" />
      <path fill="#d9a35b" d="M292 243h14l60 77H170z" opacity=".55" />
      <g fill="#221813">
        <path d="M0 284q70-22 170 4l-30 32H0zm480-14q-80-2-130 24l24 26h106z" />
        <path d="m62 282 4-150h6l4 150zM40 150l58-8v6l-58 8zm6 20 46-6v5l-46 6z" />
        <path d="m404 280 10-78h4l-7 78zm46 0-10-78h-4l7 78zM404 164q23-22 46 0v34q-23 12-46 0z" />
        <circle cx="262" cy="243" r="7" />
        <path d="M250 238h24l-6-4-2-5h-8l-2 5zm3 13h18l5 28-6-1-1 24h-6l-1-20-3 20h-6l1-24-6-2zm-7 2h8v18h-8z" />
        <path d="M286 288h20l4-8 3 4 7 3-1 4-7 1-1 12h-4l-1-8h-13l-3 8h-4l1-12-6-8z" />
      </g>
    </svg>
  );
}

/** Two sides face each other at dusk, under a fallen overpass. */
export function BattlePoster(): ReactNode {
  return (
    <svg className="poster" viewBox="0 0 480 320" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <rect width="480" height="320" fill="#2f6f73" />
      {[190, 150, 110].map((radius, ring) => (
        <circle key={radius} cx="240" cy="250" r={radius} fill="#bfe3c0" opacity={0.14 + ring * 0.16} />
      ))}
      <path
        fill="#214d54"
        d="M0 142h176l14 12-12 10h-40v96h-16v-96H48v96H32v-96H0zm480 8H330l-64 52 10 14 58-44h26v88h16v-88h70v88h16v-88h18z"
      />
      <path fill="#17363d" d="M0 256q120-18 240-4t240-2v70H0z" />
      <path stroke="#f9d477" strokeWidth="3" strokeDasharray="16 10" d="m166 242 160-10" />
      <g fill="#0e1c20">
        <path d="M0 292q130-18 250 0t230-4v32H0z" />
        <path d="M96 222a9 9 0 0 1 18 0v7H96zm-10 8h38l6 10h34v6h-34l-8 4v12l6 30h-14l-8-24-8 24H84l6-32-8-8z" />
        <path d="M140 272h52v9h-52zm8-9h38v9h-38zm-12 18h60v10h-60z" />
        <circle cx="372" cy="208" r="10" />
        <path d="M348 218h50l8 16-6 26h-8l6 32h-16l-8-26-10 26h-16l8-34-6-18-16-8 4-10zm-16 12-14-46 5-2 14 46zm-28-44 26-9 5 14-26 9z" />
      </g>
    </svg>
  );
}

/** A crew raises its flag before a dead amusement park. */
export function CrewPoster(): ReactNode {
  return (
    <svg className="poster" viewBox="0 0 480 320" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <rect width="480" height="320" fill="#8f2a24" />
      {[120, 165, 205].map((top, band) => (
        <rect key={top} y={top} width="480" height="200" fill="#f4b063" opacity={0.2 + band * 0.14} />
      ))}
      <g transform="translate(372 196)" fill="#5c1d1c" stroke="#5c1d1c" strokeWidth="3">
        <circle r="62" fill="none" />
        <circle r="40" fill="none" strokeWidth="2" />
        {range(10).map((spoke) => (
          <g key={spoke} transform={`rotate(${spoke * 36 + 8})`}>
            <path d="M0 0v-62" strokeWidth="2" />
            {spoke % 4 !== 3 && <circle cy="-64" r="6" />}
          </g>
        ))}
        <path d="m-30 80 30-80 30 80" fill="none" strokeWidth="6" />
      </g>
      <path
        fill="#5c1d1c"
        d="M52 270v-26l10-20v-26q0-18 9-32v-26h-2v-6h18v6h-2v26q9 14 9 32v26l10 20v26zM0 270v-40h30v14h90v-14l22-20 22 20v22h130v-14h22v32z"
      />
      <path fill="#3a1414" d="M0 268q110-14 240-8t240 2v58H0z" />
      <g fill="#1c0b0c">
        <path d="M0 304q120-6 170-24h130q70 20 180 20v20H0z" />
        <path d="m243 282 5-136h4l-5 136z" />
        <circle cx="228" cy="209" r="8" />
        <path d="M215 219h24l10-10 3 6-11 15-2 22 3 30h-10l-5-24-7 24h-10l6-32-6-4z" />
        <circle cx="182" cy="222" r="7" />
        <path d="M171 231h22l3 26-5 1 2 26h-8l-3-18-4 18h-9l4-28-4-6zm-21-13 4-2 20 26-5 4z" />
        <circle cx="286" cy="212" r="9" />
        <path d="M266 220h40l5 14 22 2v7l-28 2-3 10 3 29h-12l-7-22-6 22h-12l4-30-9-12z" />
      </g>
      <path fill="#1c0b0c" d="m252 148 58 6-14 13 12 16-57-3z" />
      <path fill="#f9d477" d="m277 153-13 14h8l-5 10 16-14h-8z" />
    </svg>
  );
}
