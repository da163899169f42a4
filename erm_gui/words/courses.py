"""The notations that come with the app."""

from erm_gui.words.notation import DEFAULT, Notation

SHIPPED = {
    "cs229": DEFAULT,
    "lfd": Notation(
        "Learning From Data",
        {
            "size": "N", "distribution": "P", "class": "ℋ", "pick": "g", "bayes": "f",
            "training": "E_in", "true": "E_out", "tolerance": "ε", "members": "M", "vc": "d_VC",
            "dimensions": "d", "chance": "μ", "estimate": "ν", "coins": "M", "tests": "N_test",
            "sample": "𝒟", "growth": "m_ℋ",
        },
        "in-sample error",
        "out-of-sample error",
        labels=("−1", "+1"),
        vc_bound="vc-classic",
        example_index="_n",
        break_point=True,
    ),
    "ssbd": Notation(
        "Shalev-Shwartz and Ben-David",
        {
            "distribution": "𝒟", "class": "ℋ", "pick": "h_S", "bayes": "f_𝒟", "training": "L_S",
            "true": "L_𝒟", "tolerance": "ε", "members": "|ℋ|", "vc": "VCdim", "dimensions": "d",
            "probability": "ℙ", "loss": "ℓ", "sample": "S", "growth": "τ_ℋ",
        },
        "empirical risk",
        "true risk",
        example_index="_i",
        approximation_includes_irreducible=True,
    ),
    "mohri": Notation(
        "Mohri, Rostamizadeh and Talwalkar",
        {
            "distribution": "𝒟", "class": "ℋ", "pick": "h_S", "bayes": "h_Bayes",
            "training": "R̂_S", "true": "R", "tolerance": "ε", "members": "|ℋ|", "vc": "VCdim",
            "dimensions": "N", "rademacher": "ℜ_m", "probability": "ℙ", "sample": "S",
            "growth": "Π_ℋ",
        },
        "empirical error",
        "generalization error",
        example_index="_i",
        labels=("−1", "+1"),
    ),
}  # fmt: skip
