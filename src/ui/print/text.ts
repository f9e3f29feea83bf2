export const PRINT = {
  print: { en: 'Print', de: 'Drucken' },
  preview: { en: 'Print preview', de: 'Druckvorschau' },
  back: { en: '← Back', de: '← Zurück' },
  papers: {
    en: 'Fits A4 and Letter. For a PDF, choose “Save as PDF” as the printer.',
    de: 'Passt auf A4 und Letter. Für ein PDF wähle als Drucker „Als PDF speichern“.',
  },
  nothing: { en: 'There is nothing to print.', de: 'Es gibt nichts zu drucken.' },
  tickOne: { en: 'Tick the pages that you want, above.', de: 'Hake oben die Seiten an, die du brauchst.' },
  noModels: {
    en: 'This list has no models. Go back and add some.',
    de: 'Diese Liste hat keine Modelle. Geh zurück und füge welche hinzu.',
  },
} as const;
