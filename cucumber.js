require('ts-node/register');
const { prepareFeatures } = require('./src/judge/cucumber/stock-paths');

module.exports = {
  default: {
    requireModule: ['ts-node/register'],
    require: ['steps/*.ts'],
    // Cucumber reads Gherkin alone, so scenarios.txt is turned into a feature with data tables first.
    paths: prepareFeatures(process.argv.slice(2)),
  },
};
