export const LIST_WORDS = {
  import: { en: 'Import', de: 'Importieren' },
  export: { en: 'Export', de: 'Exportieren' },
  importFailed: { en: '{{file}} was not imported.', de: '{{file}} wurde nicht importiert.' },
  leftOut: { en: 'Imported without these:', de: 'Importiert, aber ohne Folgendes:' },
  startFrom: { en: 'Start from this', de: 'Damit beginnen' },
  edit: { en: 'Edit', de: 'Bearbeiten' },
  duplicate: { en: 'Duplicate', de: 'Duplizieren' },
  copyOf: { en: '{{name}} (copy)', de: '{{name}} (Kopie)' },
  play: { en: 'Play with it', de: 'Damit spielen' },
  undo: { en: 'Undo', de: 'Rückgängig' },
  done: { en: 'Done', de: 'Fertig' },
  unsaved: {
    en: 'Not saved: the browser’s storage is full or switched off. Export your list, or the changes are lost when you close this page.',
    de: 'Nicht gespeichert: Der Speicher des Browsers ist voll oder abgeschaltet. Exportiere deine Liste, sonst gehen die Änderungen mit dieser Seite verloren.',
  },
  unreadable_one: {
    en: 'One saved list is damaged or from a newer Overseer. It has been left untouched.',
    de: 'Eine gespeicherte Liste ist beschädigt oder stammt von einem neueren Overseer. Sie bleibt unangetastet.',
  },
  unreadable_other: {
    en: '{{count}} saved lists are damaged or from a newer Overseer. They have been left untouched.',
    de: '{{count}} gespeicherte Listen sind beschädigt oder stammen von einem neueren Overseer. Sie bleiben unangetastet.',
  },
  deleteTitle: { en: 'Delete “{{name}}”?', de: '„{{name}}“ löschen?' },
  deleteWarning: { en: 'This cannot be undone.', de: 'Das lässt sich nicht rückgängig machen.' },
  keep: { en: 'Keep it', de: 'Behalten' },
  delete: { en: 'Delete', de: 'Löschen' },
} as const;
