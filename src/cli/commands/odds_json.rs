//! What `card-table odds` writes for programs.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use crate::condition::Statistic;
use crate::counting::{Figures, Fraction};
use crate::run::{Answer, AnsweredFigure};

#[derive(Serialize)]
pub struct JsonOdds {
    /// Its size, in a table by sizes.
    #[serde(skip_serializing_if = "Option::is_none")]
    hand: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tried: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kept: Option<u64>,
    results: Vec<Value>,
    /// Only for a search that stopped at a hit, whose odds are not `kept / tried`.
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    exact: Option<Value>,
}

impl JsonOdds {
    pub fn of(answer: &Answer) -> Self {
        let sample = answer.sample.as_ref();
        let stopped =
            sample.filter(|sample| sample.has_enough && answer.plan.script.has_condition());
        Self {
            hand: None,
            tried: sample.map(|sample| sample.tried),
            kept: sample.map(|sample| sample.kept),
            results: answer.figures().map(result).collect(),
            estimate: stopped.map(|sample| json!(sample.estimate())),
            exact: answer.exact.as_ref().map(|exact| fraction(&exact.share)),
        }
    }

    pub fn by_hand(answers: &[Answer]) -> BTreeMap<&str, Vec<Self>> {
        let row = |answer: &Answer| Self {
            hand: answer.plan.setup.game().lone_hand(),
            ..Self::of(answer)
        };
        BTreeMap::from([("rows", answers.iter().map(row).collect())])
    }
}

/// The histogram has the sample's rows if there is one, and else the count's.
fn result(figure: AnsweredFigure) -> Value {
    let counts = figure.sampled.and_then(|sampled| sampled.counts.as_ref());
    let row = |values: &Figures| {
        let mut row = row_for(figure.statistic, values);
        if let Some(counts) = counts {
            row["count"] = json!(counts[values]);
        }
        if let Some(exact) = figure.exact
            && let Some(count) = exact.counts.get(values)
        {
            row["exact"] = fraction(&exact.share_of(count));
        }
        row
    };
    let mut result = match (figure.sampled, figure.exact) {
        (Some(sampled), _) => json!({
            "mean": sampled.mean(),
            "interval": sampled.interval(),
            "histogram": counts.map(|counts| counts.keys().map(row).collect::<Value>()),
        }),
        (None, Some(exact)) => json!({
            "mean": exact.mean.to_f64(),
            "histogram": exact.counts.keys().map(row).collect::<Value>(),
        }),
        (None, None) => json!({ "mean": null, "histogram": [] }),
    };
    result["label"] = json!(figure.statistic.label);
    if let Some(exact) = figure.exact {
        result["exact_mean"] = fraction(&exact.mean);
    }
    result
}

/// A row of a histogram, with only its values so far.
fn row_for(statistic: &Statistic, values: &Figures) -> Value {
    let value = |axis: usize| match &statistic.axes[axis].range {
        Some(range) if values[axis] < *range.start() => json!("low"),
        Some(range) if values[axis] > *range.end() => json!("high"),
        _ => json!(values[axis]),
    };
    match statistic.axes.len() {
        1 => json!({ "value": value(0) }),
        _ => json!({ "values": [value(0), value(1)] }),
    }
}

/// As strings, since most readers of JSON would round such numbers.
pub fn fraction(fraction: &Fraction) -> Value {
    json!({ "numerator": fraction.numerator(), "denominator": fraction.denominator() })
}
