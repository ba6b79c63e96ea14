//! What `card-table odds` writes for programs.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use crate::condition::{Script, Statistic};
use crate::counting::{Figures, Fraction};
use crate::run::{Answer, Estimate, ExactMeasurement, ExactOdds, Measurement, SearchSummary};

#[derive(Default, Serialize)]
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
        match (&answer.sample, &answer.exact) {
            (Some(summary), exact) => Self::of_sample(summary, exact.as_ref(), &answer.plan.script),
            (None, Some(exact)) => Self::exact(exact, &answer.plan.script),
            (None, None) => Self::default(),
        }
    }

    pub fn by_hand(answers: &[Answer]) -> BTreeMap<&str, Vec<Self>> {
        let row = |answer: &Answer| Self {
            hand: answer.plan.setup.game().lone_hand(),
            ..Self::of(answer)
        };
        BTreeMap::from([("rows", answers.iter().map(row).collect())])
    }

    fn of_sample(summary: &SearchSummary, exact: Option<&ExactOdds>, script: &Script) -> Self {
        let result = |(place, measurement): (usize, &Measurement)| {
            let counted = exact.and_then(|exact| exact.measurements.get(place)?.as_ref().ok());
            sampled_result(measurement, counted)
        };
        Self {
            hand: None,
            tried: Some(summary.tried),
            kept: Some(summary.kept),
            results: summary
                .measurements
                .iter()
                .enumerate()
                .map(result)
                .collect(),
            estimate: (summary.has_enough && script.has_condition()).then(|| {
                let Estimate { share, interval } = summary.estimate();
                json!({ "share": share, "interval": interval })
            }),
            exact: exact.map(|exact| fraction(&exact.share)),
        }
    }

    fn exact(exact: &ExactOdds, script: &Script) -> Self {
        let results = if exact.share.is_zero() {
            script.statistics.iter().map(result_of_no_deals).collect()
        } else {
            exact.counted().map(exact_result).collect()
        };
        Self {
            results,
            exact: Some(fraction(&exact.share)),
            ..Self::default()
        }
    }
}

fn sampled_result(measurement: &Measurement, exact: Option<&ExactMeasurement>) -> Value {
    let row = |(values, count): (&Figures, &u64)| {
        let mut row = row_for(&measurement.statistic, values);
        row["count"] = json!(count);
        if let Some(share) = exact.and_then(|exact| Some(exact.share_of(exact.counts.get(values)?)))
        {
            row["exact"] = fraction(&share);
        }
        row
    };
    let counts = measurement.counts.as_ref();
    let histogram: Option<Value> = counts.map(|counts| counts.iter().map(row).collect());
    let mut result = json!({
        "label": measurement.statistic.label,
        "mean": measurement.mean(),
        "interval": measurement.interval(),
        "histogram": histogram,
    });
    if let Some(exact) = exact {
        result["exact_mean"] = fraction(&exact.mean);
    }
    result
}

fn exact_result(measurement: &ExactMeasurement) -> Value {
    let row = |(values, count)| {
        let mut row = row_for(&measurement.statistic, values);
        row["exact"] = fraction(&measurement.share_of(count));
        row
    };
    json!({
        "label": measurement.statistic.label,
        "mean": measurement.mean.to_f64(),
        "exact_mean": fraction(&measurement.mean),
        "histogram": measurement.counts.iter().map(row).collect::<Value>(),
    })
}

fn result_of_no_deals(statistic: &Statistic) -> Value {
    json!({ "label": statistic.label, "mean": null, "histogram": [] })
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
fn fraction(fraction: &Fraction) -> Value {
    json!({ "numerator": fraction.numerator(), "denominator": fraction.denominator() })
}
