//! Rule 3.3: what pays for an order. It is the Move or the Action, unless the order ends a Move
//! (12.4) or a Technique covers it (13.2).

use crate::rules::{
    Allowance, Battle, DeedKind, Exception, Gait, Load, Moment, Order, OrderKind, Points, Referee,
    Refusal, Request, Routes, Task, TechniqueKind, turn::flow::Activation,
};

/// The orders that can end a Move, for a point of it.
const HANDLING: [OrderKind; 3] = [OrderKind::Open, OrderKind::Shut, OrderKind::Carry];

#[derive(Clone, Copy, PartialEq)]
enum Payment {
    Usual,
    Handling,
    Technique { technique: TechniqueKind, costs_the_move: bool },
}

impl Battle {
    /// Whether the Activation still has room for an order that `spends` this.
    #[inline]
    pub(in crate::rules) fn afford(
        &self,
        activation: Activation,
        kind: OrderKind,
        spends: Allowance,
    ) -> Result<(), Refusal> {
        if spends == Allowance::Action
            && activation.action_spent
            && !self.makes_exception(Exception::ActionIsRepeatable(kind))
        {
            return Err(Refusal::ActionSpent(activation.unit));
        }
        self.permit(Request::Spend(activation, kind, spends))?;
        let is_spent = spends == Allowance::Move && activation.move_spent;
        match is_spent && !self.makes_exception(Exception::MoveIsRepeatable) {
            true => Err(Refusal::MoveSpent(activation.unit)),
            false => Ok(()),
        }
    }

    /// Whether anything could pay for `order`, or with none given, for some order of this kind.
    #[inline]
    pub(super) fn require_payment(
        &self,
        kind: OrderKind,
        order: Option<&Order>,
    ) -> Result<(), Refusal> {
        let Some((spends, activation)) = kind.spends().zip(self.activation()) else {
            return Ok(());
        };
        self.afford(activation, kind, spends).or_else(|why| {
            (self.payment(activation, kind, order) != Payment::Usual).then_some(()).ok_or(why)
        })
    }

    /// Whether the Move or the Action that an order of this kind would use is not to be had.
    pub(super) fn is_short_of(&self, kind: OrderKind) -> bool {
        let both = kind.spends().zip(self.activation());
        both.is_some_and(|(spends, activation)| self.afford(activation, kind, spends).is_err())
    }

    fn payment(&self, activation: Activation, kind: OrderKind, order: Option<&Order>) -> Payment {
        let is_handling = HANDLING.contains(&kind)
            && !matches!(order, Some(Order::TakeUp(Load::Body(_))))
            && activation.has_just_done(DeedKind::Move)
            && activation.points_left > Points(0);
        if is_handling {
            return Payment::Handling;
        }

        match self.extra_order(activation, kind, order) {
            Some(it)
                if !self.is_acting_out_of_turn() && (it.comes_first || self.is_short_of(kind)) =>
            {
                Payment::Technique { technique: it.technique, costs_the_move: it.costs_the_move }
            }
            _ => Payment::Usual,
        }
    }

    /// The points of the active combatant's Move, if it is only the rest of an earlier one.
    pub(in crate::rules) fn points_to_resume(&self, activation: Activation) -> Option<Points> {
        let resumes = activation.move_spent
            && self.payment(activation, OrderKind::Travel(Gait::Move), None) != Payment::Usual;
        resumes.then_some(activation.points_left)
    }

    /// The kinds of order that the active combatant could give with neither Move nor Action.
    pub(crate) fn extra_kinds(&self) -> impl Iterator<Item = OrderKind> {
        self.activation().into_iter().flat_map(move |activation| {
            let kinds = HANDLING.into_iter().chain(self.granted_kinds(activation));
            kinds.filter(move |&kind| self.payment(activation, kind, None) != Payment::Usual)
        })
    }

    /// Whether there is a legal order of any of the [`Self::extra_kinds`].
    pub(in crate::rules) fn has_an_extra_order(&self) -> bool {
        let (mut orders, mut routes) = (Vec::new(), Routes::default());
        self.extra_kinds().for_each(|kind| self.legal_of(kind, &mut routes, &mut orders));
        !orders.is_empty()
    }

    /// Whether the active combatant has its Action, or a Technique that stands in for it.
    pub(crate) fn may_act(&self) -> bool {
        self.activation().is_some_and(|activation| !activation.action_spent)
            || self.extra_kinds().any(|kind| kind.spends() == Some(Allowance::Action))
    }
}

impl Referee<'_> {
    /// Pays for `order`, if it is not free, and notes that it is the last thing done.
    pub(super) fn pay_for(&mut self, order: &Order) {
        let kind = order.kind();
        let Some((allowance, activation)) = kind.spends().zip(self.activation()) else { return };
        let points = match *order {
            Order::Travel(Gait::Move, path, _) => Some(self.points_after(activation.unit, &path)),
            _ => None,
        };
        match self.payment(activation, kind, Some(order)) {
            Payment::Usual => self.spend(kind, allowance),
            Payment::Handling => self.change_activation(|it| it.points_left = Points(0)),
            Payment::Technique { technique, costs_the_move } => {
                self.spend_technique(activation.unit, technique);
                if costs_the_move {
                    self.spend(OrderKind::Travel(Gait::Move), Allowance::Move);
                }
            }
        }
        let done = Some(self.deed_of(order));
        self.change_activation(|it| {
            it.last = done;
            it.points_left = points.unwrap_or(it.points_left);
        });
        self.next(Task::Finish);
    }

    pub fn spend(&mut self, kind: OrderKind, allowance: Allowance) {
        if let Some(activation) = self.activation() {
            self.notify(Moment::Spending(activation, kind, allowance));
        }
        self.change_activation(|activation| activation.spend(allowance));
    }

    pub(in crate::rules) fn change_activation(&mut self, change: impl FnOnce(&mut Activation)) {
        if let Some(activation) = self.flow.activation_mut() {
            change(activation);
        }
    }
}
