description: One of the Temenggung's men, who keep the peace among strangers.
abstract: true
extends: guard
chart: street

numbers:
  arc: 90 # he watches the lane ahead, not its corners
  range: 14
  company: 10 # tuning: a comrade this near keeps his nerve for him
