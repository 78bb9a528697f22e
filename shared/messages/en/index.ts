import app from './app.json' with { type: 'json' };
import catalogue from './catalogue.json' with { type: 'json' };
import terms from './terms.json' with { type: 'json' };

export const en = {
  ...app,
  ...catalogue,
  ...terms,
};
