from dst_core.results import ablation_table
from train.publishing.curves import curve_table
from train.publishing.merge import with_published

PUBLISHED = {
    "checkpoints": {
        "sst": {"weights": "a", "hardware": ["x"], "dev": 1, "test": 2, "shorter": {"1": {"dev": 3, "test": 4}}},
        "gpt2-dsgraph": {"weights": "b", "hardware": ["x"], "test": 5},
        "gpt2-nograph": {"weights": "c", "hardware": ["x"], "test": 6},
    },
    "gains": {"gpt2-dsgraph": -1},
    "ablations": {"sst-2": 9},
}


def measured(baseline):
    reports = {
        "sst": {"weights": "a", "hardware": ["y"], "dev": 7, "shorter": {"1": {"dev": 8}}},
        "gpt2-dsgraph": {"weights": "b", "hardware": []},
        "gpt2-nograph": {"weights": baseline, "hardware": []},
    }
    return {"checkpoints": reports, "gains": {}, "ablations": {}}


def test_measuring_one_part_keeps_the_others():
    sst = {"weights": "a", "hardware": ["x", "y"], "dev": 7, "test": 2, "shorter": {"1": {"dev": 8, "test": 4}}}
    assert with_published(measured("c"), PUBLISHED) == PUBLISHED | {
        "checkpoints": PUBLISHED["checkpoints"] | {"sst": sst}
    }


def test_new_weights_lose_their_figures_and_the_gains_over_them():
    results = with_published(measured("d"), PUBLISHED)
    assert "test" not in results["checkpoints"]["gpt2-nograph"]
    assert results["checkpoints"]["gpt2-dsgraph"]["test"] == 5
    assert not results["gains"]


def test_the_curve_table_lists_dev_checks_and_no_loss_points(tmp_path):
    (tmp_path / "sst-long.jsonl").write_text(
        '{"step":1,"minutes":0.1,"loss":0.5}\n{"step":900,"minutes":12.2,"dev":50.04}\n'
        '{"step":1800,"minutes":24,"dev":52}\n'
    )
    [(_, *cells)] = curve_table(tmp_path).rows
    assert cells == ["1,800", "400", "50.0 at 12 min, 52.0 at 24 min"]


def test_a_difference_names_its_baseline_run_once_that_is_replaced():
    def run(joint, gain=None):
        return {
            "training": {"steps": 10, "hardware": "x"},
            "test": {"joint": joint, "joint_interval": [0, 100]},
            "gain": gain and {"joint": gain, "joint_interval": [-3, 3]},
        }

    published = PUBLISHED | {"ablations": {"gpt2-nograph": run(30), "gpt2-dsvgraph": run(32, 2)}}
    new = measured("c") | {"ablations": {"gpt2-nograph": run(31), "gpt2-dsgraph": run(30, -1)}}
    assert [row[3] for row in ablation_table(with_published(new, published)).rows] == [
        "the baseline",
        "-1.00 (-3.0 to +3.0)",
        "+2.00 (-3.0 to +3.0), from another baseline run of 30.00",
    ]
