"""The course's front: a notebook imports what it needs from here, and a module is loaded only when it is asked for."""

from importlib import import_module
from typing import Any

_FRONT = {
    # Runs and their records
    "course.runs.lab": "Lab",
    "course.runs.profiles": "as_bool load_profile",
    "course.runs.records": "RunName curves ledger predictions project_record project_runs",
    "course.runs.training": "encoder_named train train_schemes",
    "paths": "DEMO WRITTEN runs_folder",
    "training.loop": "fit",
    "training.recipe": "Recipe",
    "training.schemes": "ARW Focal Manual Plain",
    # Scoring and showing
    "evaluation.calibration": "calibration_error coverage reliability",
    "evaluation.formatting": "as_text by_split describe_difference difference_table each_seed "
    "gap_table in_words listed verdict with_interval",
    "evaluation.intervals": "comparisons difference holm mean_gap proportion score scores",
    "evaluation.metrics": "blind_ceiling by_rewrite_group mean_correctness one_label_rate",
    "evaluation.pooling": "pooled_gain",
    "reviews.report.page": "percent",
    "course.display": "by_domain comparable introduce on_sample published say "
    "show_diagram show_figure show_ledger show_source show_table",
    # The paper on aspects
    "course.aspects.aoa": "AOA attention_over_attention",
    "course.aspects.attention": "attention_run draw_attention",
    "course.aspects.audit_sets": "file_or_test_set",
    "course.aspects.bert_dk": "PairClassifier",
    "course.aspects.domain_vectors": "word_vectors_for",
    "course.aspects.mgan": "MGAN position_weights",
    "course.aspects.post_training": "post_train",
    "course.aspects.ram": "RAM",
    "course.aspects.recipes": "bert_dk_experiment shared_methods train_bert_dk",
    "course.aspects.recurrent": "WordModel masked_mean offsets",
    "course.aspects.tnet": "TNet proximity",
    "course.word_vectors": "words",
    # The paper on tweets
    "course.tweets.autoprompt": "Search autoprompt find_label_words rank_replacements zero_shot",
    "course.tweets.classifiers": "LabelWords MaskHead SentenceClassifier",
    "course.tweets.features": "embedding_features word2vec_features",
    "course.tweets.recipes": "Sample fine_tune learn svm_runs",
    "course.tweets.svm": "embedding_svm",
    "encoders.pretrained": "find_pretrained hub_tokenizer pretrained short_name",
    # Our own models
    "course.models.judging": "run_tests",
    "course.models.mixture": "Mix",
    "course.models.plans": "ASPECT_CORPORA OPINION_CORPORA Plan model_of run_plan stages_of with_second_adapter",
    "course.models.scorecard": "gains given_aspects matches scorecard scorecard_table side_by_side",
    "course.models.shipping": "ship",
    "course.models.teaching": "Lesson agrees_with_stars",
    "course.models.written": "CAREFUL_LINES parse_marked read_marked",
    "reviews.model.network": "Design OnePass mean_over",
    "reviews.model.opinion_network": "OpinionDesign",
    "reviews.model.storage": "DEFAULT SHIPPED_MODELS find_model",
    # Speed
    "course.benchmark": "multiply_rate race rates seconds spread steps_a_second",
    "encoders.hardware": "has_bf16 precisions",
    "process": "best_device",
}
_HOMES = {name: f"helpers.{module}" for module, names in _FRONT.items() for name in names.split()}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'helpers.course' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return sorted(_HOMES)
